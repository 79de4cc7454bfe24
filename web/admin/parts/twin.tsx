import type { ReactNode } from 'react';

/** The command that does what this page does. */
export function Twin({ children }: { children: string }): ReactNode {
  return (
    <p className="text-soft">
      On the command line:{' '}
      <code className="rounded-md bg-well px-1.5 py-0.5 text-xs select-all">
        demoportal admin {children}
      </code>
    </p>
  );
}
