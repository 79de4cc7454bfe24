import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { copyText } from '../copy-text';
import { Button } from './button';

export function CopyButton({ text, label = 'Copy' }: { text: string; label?: string }): ReactNode {
  return (
    <Button
      aria-label={label}
      onClick={() =>
        copyText(text) ? toast.success('Copied') : toast.error('The browser refused to copy.')
      }
    >
      <Copy /> Copy
    </Button>
  );
}
