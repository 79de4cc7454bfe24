import type { PageAgent } from '../../src/core/agent';
import type { Dressing } from '../../src/core/stage';
import { clicker } from './clicker';
import { actOnLocated, chooseInLocated, locate, spotlightLocated } from './located';
import { overlay, removeOverlay } from './overlay';
import { requests } from './requests';
import { untilScrolled } from './timing';
import { view } from './view';

/** Kept for the tab, so that a reload in mid-show comes back dressed and listening. */
const DRESSING_KEY = 'demoportal_dressing';

/** Where storage is forbidden or corrupt, the stage dresses the page again at its next step. */
function ifStorageAllows(work: (storage: Storage) => void): void {
  try {
    work(sessionStorage);
  } catch {
    // The show goes on.
  }
}

function dress(dressing: Dressing): void {
  document.documentElement.dataset.show = '';
  clicker.listening = !dressing.paused;
  overlay().dress(dressing);
  ifStorageAllows((storage) => storage.setItem(DRESSING_KEY, JSON.stringify(dressing)));
}

export function dressAsBefore(): void {
  ifStorageAllows((storage) => {
    const saved = JSON.parse(storage.getItem(DRESSING_KEY) ?? 'null') as Dressing | null;
    if (saved?.curtain) dress(saved);
  });
}

export function undress(): void {
  delete document.documentElement.dataset.show;
  clicker.listening = false;
  removeOverlay();
  ifStorageAllows((storage) => storage.removeItem(DRESSING_KEY));
}

export const pageAgent: PageAgent = {
  ...requests,
  locate,
  spotlight: spotlightLocated,
  act: actOnLocated,
  choose: chooseInLocated,
  pointAt: (point, ms, press) => overlay().pointAt(point, ms, press),
  read: async () => ({ address: location.href, text: await view.text() }),

  lab() {
    const viewer = document.querySelector<HTMLElement>('[data-lab]');
    return viewer
      ? {
          defence: viewer.dataset.defence === 'true',
          run: viewer.dataset.run,
          error: viewer.dataset.error,
        }
      : undefined;
  },

  untilScrolled,
  dress,
  unmark: (cursor) => overlay().unmark(cursor),

  muteClicker(muted) {
    clicker.muted = muted;
  },
};
