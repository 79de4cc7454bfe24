import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function Heading({
  title,
  detail,
  before,
  children,
}: {
  title: string;
  detail: ReactNode;
  before?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      {before}
      <div className="min-w-0 flex-1 basis-48 wrap-anywhere">
        <h1 className="text-xl leading-tight font-bold tracking-tight">{title}</h1>
        <p className="text-soft">{detail}</p>
      </div>
      {children}
    </div>
  );
}

export function Missing({
  what,
  to,
  place,
}: {
  what: string;
  to: string;
  place: string;
}): ReactNode {
  return (
    <Heading
      title={`${what} not found`}
      detail={
        <>
          Check the address, or look in{' '}
          <Link to={to} className="link underline">
            {place}
          </Link>
          .
        </>
      }
    />
  );
}
