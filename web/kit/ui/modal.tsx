import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { buttonClass } from './button';
import { returnFocus } from './focus';

const PLACES = {
  centre: 'top-1/2 left-1/2 max-h-[94dvh] -translate-1/2 rounded-2xl border',
  top: 'inset-x-0 top-[14vh] mx-auto rounded-xl border',
  start: 'inset-y-0 start-0 animate-slide ltr:[--from:-100%] rtl:[--from:100%] border-e',
  end: 'inset-y-0 end-0 animate-slide ltr:[--from:100%] rtl:[--from:-100%] border-s',
};

interface Props extends ComponentProps<typeof Dialog.Content> {
  place: keyof typeof PLACES;
  onClose: () => void;
}

/** Dismissing a toast is not leaving the dialog. */
export function keepOpenOverToast(event: Event): void {
  if (event.target instanceof Element && event.target.closest('[data-sonner-toaster]'))
    event.preventDefault();
}

/** Open for as long as it is rendered. Afterwards the focus goes back to where it was. */
export function Modal({ place, onClose, className, ...props }: Props): ReactNode {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay data-modal-backdrop className="fixed inset-0 z-50 bg-black/50" />
        <Dialog.Content
          onCloseAutoFocus={returnFocus}
          onInteractOutside={keepOpenOverToast}
          className={clsx(
            'fixed z-50 overflow-y-auto bg-card shadow-2xl outline-none',
            PLACES[place],
            className,
          )}
          {...props}
        />
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export const ModalTitle = Dialog.Title;
export const ModalDescription = Dialog.Description;

export function ModalClose({ label }: { label: string }): ReactNode {
  return (
    <Dialog.Close
      aria-label={label}
      className={clsx(buttonClass('quiet', true), 'absolute end-2.5 top-2.5')}
    >
      <X />
    </Dialog.Close>
  );
}
