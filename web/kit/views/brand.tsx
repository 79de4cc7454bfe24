import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useCompany, useLogos } from '../state/company';

/** The customer's logo and name, or the app's own made-up owner when the portal is unbranded. */
export function Brand({
  fallback,
  className,
}: {
  fallback: string;
  className?: string;
}): ReactNode {
  const { light, dark } = useLogos();
  const svg = light ?? dark;
  return (
    <span data-brand className={clsx('flex min-w-0 items-center gap-2', className)}>
      {svg && (
        // An app's bar may be any colour, so the logo stands on a patch of the page it was drawn for.
        <img
          data-logo
          alt=""
          src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
          className={clsx(
            'h-7 w-auto max-w-28 shrink-0 rounded-sm object-contain p-0.5',
            light ? 'bg-white' : 'bg-zinc-900',
          )}
        />
      )}
      <span className="truncate">{useCompany() ?? fallback}</span>
    </span>
  );
}

/** The made-up owner's own mark, which gives way to a customer's logo. */
export function Emblem({ children }: { children: ReactNode }): ReactNode {
  const { light, dark } = useLogos();
  return (light ?? dark) ? null : children;
}
