import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  primary: 'bg-accent text-on-accent shadow-xs enabled:hover:brightness-110',
  plain: 'border bg-card shadow-xs not-disabled:hover:bg-well',
  quiet: 'text-soft hover:bg-well hover:text-ink',
};
type Tone = keyof typeof TONES;

/** Also for a link that should look like a button. An app restyles both through `.button` and `.button-plain`. */
export function buttonClass(tone: Tone = 'plain', square = false): string {
  return clsx(
    'button inline-flex h-8 items-center justify-center gap-1.5 rounded-lg text-[13px] font-medium whitespace-nowrap transition-colors disabled:opacity-60 [&_svg]:size-4 [&_svg]:shrink-0',
    square ? 'w-8 shrink-0' : 'px-3',
    `button-${tone}`,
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

export function IconButton({
  label,
  tone = 'quiet',
  className,
  ...props
}: ComponentProps<'button'> & { label: string; tone?: Tone }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(buttonClass(tone, true), className)}
      {...props}
    />
  );
}
