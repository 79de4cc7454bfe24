import type { StrayLoad } from '../../src/core/pairing';
import { readStored, writeStored } from '../kit/state/storage';

// What a guided stage can tell of the browser's own buttons. Without the Navigation API, nothing.

const OWN_MOVE = 'demoportal_own_move';

/** How this load came about, if no page asked for it. It answers once. */
export function takeStrayLoad(): StrayLoad | undefined {
  const own = readStored('sessionStorage', OWN_MOVE);
  writeStored('sessionStorage', OWN_MOVE, undefined);
  const { navigationType, from } = window.navigation?.activation ?? {};
  if (navigationType === 'reload') return own === 'reload' ? undefined : 'reloaded';
  // There is no `from` after another site, such as a block page with a link to go on.
  return from && !own && navigationType !== 'traverse' ? 'left' : undefined;
}

/** Hears Back and Forward between the portal's pages. The way back from a block page is a new load, and no mishap. */
export function watchStrayMoves(onTraversed: () => void): void {
  // A load by the browser's own button or address bar is not announced.
  window.navigation?.addEventListener('navigate', (move) => {
    if (!move.destination.sameDocument && move.downloadRequest === null)
      writeStored('sessionStorage', OWN_MOVE, move.navigationType);
  });
  window.navigation?.addEventListener('currententrychange', ({ navigationType }) => {
    if (navigationType === 'traverse') onTraversed();
  });
}
