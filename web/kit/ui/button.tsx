import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  primary: 'bg-accent text-on-accent shadow-xs hover:brightness-110',
  plain: 'border bg-card shadow-xs hover:bg-well',
  quiet: 'text-soft hover:bg-well hover:text-ink',
};
type Tone = keyof typeof TONES;

/** Also for a link that should look like a button. An app restyles both through `.button`. */
export function buttonClass(tone: Tone = 'plain'): string {
  return clsx(
    'button inline-flex h-8 items-center justify-center gap-1.5 rounded-lg px-3 text-[13px] font-medium whitespace-nowrap transition-colors disabled:opacity-60 [&_svg]:size-4',
    TONES[tone],
  );
}

export function Button({
  tone,
  className,
  ...props
}: ComponentProps<'button'> & { tone?: Tone }): ReactNode {
  return <button type="button" className={clsx(buttonClass(tone), className)} {...props} />;
}
