import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Modal, ModalClose, ModalTitle } from '../../kit/ui/modal';

/** Large enough for a thumb, and a quick second tap does not zoom. */
export const TAP =
  'inline-flex min-h-11 touch-manipulation items-center justify-center gap-2 rounded-xl border px-4 text-sm font-medium select-none active:brightness-90 disabled:opacity-50';

export function Card({
  title,
  className,
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section
      aria-label={title}
      className={clsx('min-w-0 rounded-xl border bg-card p-3', className)}
    >
      <h3 className="mb-1.5 text-xs font-semibold tracking-wide text-soft uppercase">{title}</h3>
      {children}
    </section>
  );
}

export function ToolButton({
  icon: Icon,
  label,
  ...props
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <button
      type="button"
      className="flex h-12 min-w-0 flex-1 touch-manipulation flex-col items-center justify-center gap-0.5 rounded-lg text-[11px] font-medium whitespace-nowrap text-soft select-none enabled:hover:bg-well disabled:opacity-50 aria-pressed:bg-ink! aria-pressed:text-page"
      {...props}
    >
      <Icon className="size-4.5" />
      {label}
    </button>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Modal
      place="top"
      onClose={onClose}
      aria-describedby={undefined}
      className="flex max-h-[76dvh] w-[min(32rem,94vw)] flex-col gap-3 p-4 text-sm"
    >
      <ModalTitle className="pe-8 text-base font-semibold">{title}</ModalTitle>
      {children}
      <ModalClose label="Close" />
    </Modal>
  );
}
