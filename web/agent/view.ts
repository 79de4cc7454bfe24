import type { Act } from '../../src/core/agent';
import type { Intent, Target } from '../../src/core/target';
import { fold } from '../../src/core/text';
import { perform } from './acts';
import { askPeer, hasAgent } from './peers';
import { reach, reachInFrame, type Reach } from './reach';
import { describe, isShown, namesOnPage, search } from './search';

/** A document together with the frames in it. Matches are numbered by the latest `find`. */
export interface View {
  find(target: Target, intent: Intent): Promise<Match[]>;
  reach(match: number, intent: Intent, smooth: boolean): Promise<Reach>;
  choose(match: number, option: string): Promise<string[] | undefined>;
  act(match: number, act: Act): Promise<boolean>;
  names(intent: Intent): Promise<string[]>;
  text(): Promise<string>;
}

export interface Match {
  rank: number;
  label: string;
}

/** An element here, or the frame that holds it and its number there. */
type Place =
  { element: Element; inner?: undefined } | { element: HTMLIFrameElement; inner: number };

/** In place of a match's number. */
export const NOWHERE = -1;
export const AT_FOCUS = -2;

let places: Place[] = [];

/** The frames that a person can see into, and that have an agent. */
function openFrames(): HTMLIFrameElement[] {
  return [...document.querySelectorAll('iframe')].filter(
    (frame) =>
      hasAgent(frame.contentWindow) && isShown(frame) && getComputedStyle(frame).opacity !== '0',
  );
}

function focusedPlace(): Place {
  const element = document.activeElement ?? document.body;
  const frame = openFrames().find((each) => each === element);
  return frame ? { element: frame, inner: AT_FOCUS } : { element };
}

function ask<M extends keyof View>(
  frame: HTMLIFrameElement,
  method: M,
  ...args: Parameters<View[M]>
): ReturnType<View[M]> {
  const answer = frame.contentWindow
    ? askPeer(frame.contentWindow, method, args)
    : Promise.reject(new Error('The frame is gone.'));
  return answer as ReturnType<View[M]>;
}

/** A frame that is between two pages has nothing to add. */
async function fromFrames<T>(question: (frame: HTMLIFrameElement) => Promise<T[]>): Promise<T[]> {
  const answers = await Promise.all(openFrames().map((frame) => question(frame).catch(() => [])));
  return answers.flat();
}

export function elementOf(match: number): Element | undefined {
  return places[match]?.element;
}

export const view: View = {
  async find(target, intent) {
    const here = search(target, intent).map(({ element, rank }) => ({
      place: { element },
      rank,
      label: describe(element),
    }));
    const framed = await fromFrames(async (frame) =>
      (await ask(frame, 'find', target, intent)).map((match, inner) => ({
        ...match,
        place: { element: frame, inner },
      })),
    );
    const all = [...here, ...framed];
    places = all.map(({ place }) => place);
    return all.map(({ rank, label }) => ({ rank, label }));
  },

  async reach(match, intent, smooth) {
    const place = places[match];
    if (!place) return { obstacle: 'keeps leaving the page' };
    if (place.inner === undefined) return reach(place.element, intent, smooth);
    const { element: frame, inner } = place;
    return reachInFrame(frame, () => ask(frame, 'reach', inner, intent, smooth), intent, smooth);
  },

  async act(match, act) {
    const place = match === AT_FOCUS ? focusedPlace() : places[match];
    if (!place) return false;
    return place.inner === undefined
      ? perform(place.element, act)
      : ask(place.element, 'act', place.inner, act);
  },

  async choose(match, wanted) {
    const place = places[match];
    if (place?.inner !== undefined) return ask(place.element, 'choose', place.inner, wanted);
    const list = place?.element;
    if (!(list instanceof HTMLSelectElement)) return [];
    const options = [...list.options].filter(({ disabled }) => !disabled);
    const option = options.find(({ label }) => fold(label) === fold(wanted));
    if (!option) return options.map(({ label }) => label);
    option.selected = true;
    for (const type of ['input', 'change']) list.dispatchEvent(new Event(type, { bubbles: true }));
    return undefined;
  },

  names: async (intent) => [
    ...namesOnPage(intent),
    ...(await fromFrames((frame) => ask(frame, 'names', intent))),
  ],

  text: async () =>
    [
      document.body.innerText,
      ...(await fromFrames(async (frame) => [await ask(frame, 'text')])),
    ].join('\n'),
};
