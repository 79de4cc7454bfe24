import type { PageAgent } from '../../src/core/agent';
import type { Dressing } from '../../src/core/stage';
import { clicker } from './clicker';
import { Overlay } from './overlay';
import type { Box } from './reach';
import { elementOf, view } from './view';

/** Kept for the tab, so that a reload in mid-show comes back dressed and listening. */
const DRESSING_KEY = 'demoportal_dressing';

let drawn: Overlay | undefined;
let located: { match: number; box: Box } | undefined;

const overlay = (): Overlay => (drawn ??= new Overlay());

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

export const pageAgent: PageAgent = {
  async locate(target, intent, smooth) {
    const all = (await view.find(target, intent)).map((match, index) => ({ ...match, index }));
    const best = Math.min(...all.map(({ rank }) => rank));
    const matches = all.filter(({ rank }) => rank === best);
    const nth = typeof target === 'string' ? undefined : target.nth;
    if (matches.length === 0) return { status: 'missing', candidates: await view.names(intent) };
    if (nth === undefined && matches.length > 1)
      return { status: 'ambiguous', matches: matches.map(({ label }) => label) };
    const match = matches[(nth ?? 1) - 1];
    if (!match)
      return { status: 'unusable', reason: `does not exist: the page has only ${matches.length}` };

    const reached = await view.reach(match.index, intent, smooth);
    if ('obstacle' in reached) return { status: 'unusable', reason: reached.obstacle };
    located = { match: match.index, box: reached.box };
    return { status: 'found', point: reached.point };
  },

  spotlight() {
    const anchor = located && elementOf(located.match);
    if (located && anchor) overlay().spotlight(anchor, located.box);
  },

  choose: (option) => view.choose(located?.match ?? -1, option),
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
  unmark: (cursor) => drawn?.unmark(cursor),

  muteClicker(muted) {
    clicker.muted = muted;
  },
};
