import clsx from 'clsx';
import type { ReactNode } from 'react';

const TONES = {
  plain: 'bg-well text-soft',
  safe: 'bg-safe/10 text-safe',
  caution: 'bg-caution/10 text-caution',
  danger: 'bg-danger/10 text-danger',
};
export type BadgeTone = keyof typeof TONES;

export function Badge({
  tone = 'plain',
  children,
}: {
  tone?: BadgeTone;
  children: ReactNode;
}): ReactNode {
  return (
    <span
      className={clsx(
        'rounded-full px-2 py-0.5 text-xs font-medium whitespace-nowrap',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
