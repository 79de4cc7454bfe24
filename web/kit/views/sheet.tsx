import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { buttonClass } from '../ui/button';
import { returnFocus } from '../ui/focus';
import { keepOpenOverToast } from '../ui/modal';

export interface SheetProps {
  title: string;
  /** `side` slides in from the edge, and `wide` is centred with room for a document. */
  place?: 'centre' | 'wide' | 'side';
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that is open while it is rendered. It stays inside the app, and so in the app's theme. */
export function Sheet({ title, place = 'centre', onClose, children }: SheetProps): ReactNode {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Overlay className="fixed inset-0 z-40 bg-black/45 print:hidden" />
      <Dialog.Content
        className="sheet"
        data-place={place}
        aria-describedby={undefined}
        onCloseAutoFocus={returnFocus}
        onInteractOutside={keepOpenOverToast}
      >
        <Dialog.Title className="sheet-title">{title}</Dialog.Title>
        <div className="sheet-body">{children}</div>
        <Dialog.Close
          aria-label="Close"
          className={`${buttonClass('quiet', true)} absolute end-2 top-2 print:hidden`}
        >
          <X />
        </Dialog.Close>
      </Dialog.Content>
    </Dialog.Root>
  );
}
