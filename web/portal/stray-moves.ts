import { readStored, writeStored } from '../kit/state/storage';

// What a guided stage can tell of the browser's own buttons. Without the Navigation API, nothing.

const OWN_RELOAD = 'demoportal_own_reload';

/** Whether this load was a reload that no page asked for, as by F5. It answers once. */
export function wasReloadedByHand(): boolean {
  const own = readStored('sessionStorage', OWN_RELOAD) !== undefined;
  writeStored('sessionStorage', OWN_RELOAD, undefined);
  return !own && window.navigation?.activation?.navigationType === 'reload';
}

/** Hears Back and Forward between the portal's pages. The way back from a block page is a new load, and no mishap. */
export function watchStrayMoves(onTraversed: () => void): void {
  // A reload by the browser's own button is not announced.
  window.navigation?.addEventListener('navigate', ({ navigationType }) => {
    if (navigationType === 'reload') writeStored('sessionStorage', OWN_RELOAD, 'true');
  });
  window.navigation?.addEventListener('currententrychange', ({ navigationType }) => {
    if (navigationType === 'traverse') onTraversed();
  });
}
