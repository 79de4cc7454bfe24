import type { PageAgent } from '../../src/core/agent';
import type { Dressing } from '../../src/core/stage';
import { clicker } from './clicker';
import { actOnLocated, chooseInLocated, locate, spotlightLocated } from './located';
import { overlay, removeOverlay } from './overlay';
import { requests } from './requests';
import { view } from './view';

/** Kept for the tab, so that a reload in mid-show comes back dressed and listening. */
const DRESSING_KEY = 'demoportal_dressing';

function dress(dressing: Dressing): void {
  document.documentElement.dataset.show = '';
  clicker.listening = !dressing.paused;
  overlay().dress(dressing);
  sessionStorage.setItem(DRESSING_KEY, JSON.stringify(dressing));
}

export function dressAsBefore(): void {
  try {
    const saved = sessionStorage.getItem(DRESSING_KEY);
    if (saved) dress(JSON.parse(saved) as Dressing);
  } catch {
    // Storage that is forbidden or corrupt: the stage dresses the page at its next step.
  }
}

export function undress(): void {
  delete document.documentElement.dataset.show;
  clicker.listening = false;
  removeOverlay();
  sessionStorage.removeItem(DRESSING_KEY);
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

  dress,
  unmark: (cursor) => overlay().unmark(cursor),

  muteClicker(muted) {
    clicker.muted = muted;
  },
};
