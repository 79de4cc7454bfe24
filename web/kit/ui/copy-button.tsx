import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { Button } from './button';

/** Through the copy event, since a portal on plain HTTP has no Clipboard API. */
function copy(text: string): boolean {
  let copied = false;
  function onCopy(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    event.clipboardData?.setData('text/plain', text);
    copied = true;
  }
  window.addEventListener('copy', onCopy, true);
  document.execCommand('copy');
  window.removeEventListener('copy', onCopy, true);
  return copied;
}

export function CopyButton({ text, label = 'Copy' }: { text: string; label?: string }): ReactNode {
  return (
    <Button
      aria-label={label}
      onClick={() =>
        copy(text) ? toast.success('Copied') : toast.error('The browser refused to copy.')
      }
    >
      <Copy /> Copy
    </Button>
  );
}
