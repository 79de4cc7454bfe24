import type { Act, Located } from '../../src/core/agent';
import type { Intent, Target } from '../../src/core/target';
import { overlay } from './overlay';
import type { Box } from './reach';
import { AT_FOCUS, NOWHERE, elementOf, view } from './view';

let located: { match: number; box: Box } | undefined;

export async function locate(target: Target, intent: Intent, smooth: boolean): Promise<Located> {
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
}

/** For a target in a frame, the frame. */
export function locatedElement(): Element | undefined {
  return located && elementOf(located.match);
}

export function spotlightLocated(): void {
  const anchor = locatedElement();
  if (located && anchor) overlay().spotlight(anchor, located.box);
}

/** A key goes to whatever has the focus. */
export function actOnLocated(act: Act): Promise<boolean> {
  const isKey = act.kind === 'imitate' || (act.kind === 'watch' && act.gesture.kind === 'press');
  return view.act(isKey ? AT_FOCUS : (located?.match ?? NOWHERE), act);
}

export function chooseInLocated(option: string): Promise<string[] | undefined> {
  return view.choose(located?.match ?? NOWHERE, option);
}
