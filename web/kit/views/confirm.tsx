import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Sheet } from './sheet';

export function ConfirmSheet({
  title,
  verb,
  onConfirm,
  onClose,
  children,
}: {
  title: string;
  verb: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="form-buttons">
        <Button onClick={onClose}>Cancel</Button>
        <Button
          tone="primary"
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {verb}
        </Button>
      </div>
    </Sheet>
  );
}

/** A button for what cannot be undone. The children say what will happen. */
export function ConfirmButton({
  verb,
  what,
  onConfirm,
  children,
}: {
  verb: string;
  what: string;
  onConfirm: () => void;
  children: ReactNode;
}): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button aria-label={`${verb} ${what}`} onClick={() => setAsking(true)}>
        {verb}
      </Button>
      {asking && (
        <ConfirmSheet
          title={`${verb} ${what}?`}
          verb={verb}
          onConfirm={onConfirm}
          onClose={() => setAsking(false)}
        >
          {children}
        </ConfirmSheet>
      )}
    </>
  );
}
