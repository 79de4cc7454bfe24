import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { isLocalOnly } from '../../../src/core/links';
import { buttonClass } from '../../kit/ui/button';
import { CopyButton } from '../../kit/ui/copy-button';
import { QrCode } from '../../kit/ui/qr-code';
import { Panel } from '../../kit/views/record';

export function LinkCard({ url }: { url?: string }): ReactNode {
  return (
    <Panel title="Your link">
      {url ? (
        <div className="grid grid-cols-1 justify-items-center gap-3">
          <QrCode text={url} className="size-44" />
          <output
            aria-label="Link address"
            className="w-full rounded-lg bg-well px-2.5 py-2 font-mono text-xs wrap-anywhere select-all"
          >
            {url}
          </output>
          <div className="flex gap-2">
            <CopyButton text={url} label="Copy the link" />
            <a href={url} target="_blank" rel="noopener" className={buttonClass()}>
              <ExternalLink /> Open
            </a>
          </div>
          {isLocalOnly(url) && (
            <p className="text-caution">
              This link works only on this machine. To share one, make it on your team's portal.
            </p>
          )}
        </div>
      ) : (
        <p className="empty">Its address and QR code will be here.</p>
      )}
    </Panel>
  );
}
