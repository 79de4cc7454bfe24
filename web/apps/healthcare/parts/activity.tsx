import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SEARCH } from './paths';

export function Activity({
  title,
  tools,
  className,
  children,
}: {
  title: string;
  tools?: ReactNode;
  /** Lays out the body. */ className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="m-2 flex flex-1 flex-col rounded-sm border bg-card wrap-anywhere print:block">
      <div className="flex min-h-10 flex-wrap items-center gap-2 border-b px-3 py-1">
        <h1 className="me-auto text-xl font-semibold text-accent">{title}</h1>
        {tools}
      </div>
      <div className={clsx('flex-1 print:pb-0', className)}>{children}</div>
    </div>
  );
}

export function Missing({ what }: { what: string }): ReactNode {
  return (
    <Activity title={`${what} not found`}>
      <p className="p-4">
        Nothing on file has this number.{' '}
        <Link to={SEARCH} className="text-accent underline">
          Search for a patient
        </Link>
      </p>
    </Activity>
  );
}

export function Section({
  heading,
  children,
}: {
  heading: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section>
      <h2 className="mb-0.5 font-bold text-accent">{heading}</h2>
      {children}
    </section>
  );
}
