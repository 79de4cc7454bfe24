import { Printer } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './button';

/** The dialog blocks the page, so the click, which may be a show's, is left to finish first. */
export function PrintButton(props: ComponentProps<typeof Button>): ReactNode {
  return (
    <Button {...props} onClick={() => setTimeout(print, 100)}>
      <Printer /> Print
    </Button>
  );
}
