import clsx from 'clsx';
import type { ReactNode } from 'react';

const TONES = {
  plain: 'bg-well text-soft',
  info: 'bg-accent/10 text-accent',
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
      data-tone={tone}
      className={clsx(
        'badge rounded-full px-2 py-0.5 text-xs font-medium whitespace-nowrap',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
