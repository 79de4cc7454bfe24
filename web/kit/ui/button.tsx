import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  primary: 'bg-accent text-on-accent shadow-xs hover:brightness-110',
  plain: 'border bg-card shadow-xs hover:bg-well',
  quiet: 'text-soft hover:bg-well hover:text-ink',
};

export function Button({
  tone = 'plain',
  className,
  ...props
}: ComponentProps<'button'> & { tone?: keyof typeof TONES }): ReactNode {
  return (
    <button
      type="button"
      className={clsx(
        'inline-flex h-8 items-center justify-center gap-1.5 rounded-lg px-3 text-[13px] font-medium whitespace-nowrap transition-colors disabled:opacity-60 [&_svg]:size-4',
        TONES[tone],
        className,
      )}
      {...props}
    />
  );
}
