import type { ReactNode } from 'react';

/** A lab's own teaching text and evidence, which are in English whatever the page's language. */
export function English({ children }: { children: ReactNode }): ReactNode {
  return (
    <bdi lang="en" dir="ltr">
      {children}
    </bdi>
  );
}
