import { MonitorSmartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CONTROLLER_PATH, CONTROL_FRAGMENT } from '../../../src/core/control';
import { heldSecret } from '../../kit/shows/control';
import { CopyButton } from '../../kit/ui/copy-button';
import { QrCode } from '../../kit/ui/qr-code';
import { Dialog, ToolButton } from './parts';

const onThisMachine = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

export function AnotherScreen(): ReactNode {
  const [open, setOpen] = useState(false);
  const link = location.origin + CONTROLLER_PATH + CONTROL_FRAGMENT + heldSecret();
  return (
    <>
      <ToolButton icon={MonitorSmartphone} label="Share" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Control this show from another screen" onClose={() => setOpen(false)}>
          {!onThisMachine && <QrCode text={link} className="mx-auto size-56" />}
          <p className="flex items-center gap-2 rounded-lg bg-well px-3 py-1.5">
            <code className="min-w-0 flex-1 wrap-anywhere">{link}</code>
            <CopyButton label="Copy the link" text={link} />
          </p>
          <p className="text-soft">
            Whoever has this link can drive the show until it ends.
            {onThisMachine &&
              ' It works only on this machine. For a phone, use demoportal present --remote.'}
          </p>
        </Dialog>
      )}
    </>
  );
}
