import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

/** Draws nothing when there is none. */
export function Fault({ children }: { children?: string }): ReactNode {
  return (
    children && (
      <p
        role="alert"
        className="flex gap-2 rounded-lg border border-danger/40 bg-danger/8 px-3 py-2 wrap-anywhere text-danger"
      >
        <TriangleAlert className="mt-0.5 size-4 shrink-0" /> {children}
      </p>
    )
  );
}
