import { Suspense, useDeferredValue, type ReactNode } from 'react';

/**
 * Shows a lazy part as soon as it has loaded. Once React has shown a fallback, even an empty one, it
 * holds the content back for 300 ms. A deferred render shows none.
 */
export function OnDemand({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  const ready = useDeferredValue(when);
  return <Suspense>{when && ready && children}</Suspense>;
}
