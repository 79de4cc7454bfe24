import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SEARCH } from './paths';

export function Activity({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="m-2 flex-1 rounded-sm border bg-card">
      <div className="flex min-h-11 flex-wrap items-center gap-2 border-b px-3 py-1.5">
        <h1 className="me-auto text-xl font-semibold text-accent">{title}</h1>
        {tools}
      </div>
      {children}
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

export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="grid gap-0.5 text-sm font-semibold text-soft">
      {label}
      {children}
    </label>
  );
}
