import { OVERLAY_TAG, type Point } from '../../src/core/agent';
import { LOCKS, type Intent } from '../../src/core/target';
import { describe } from './search';
import { MOST_FRAMES, nextFrame } from './timing';

export interface Box extends Point {
  width: number;
  height: number;
}

/** In the coordinates of this document's viewport. */
export type Reach = { box: Box; point: Point } | { obstacle: string };

export function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

/** The middle of the part that is in view. A link that wraps is aimed at by its first line. */
function aimAt(element: Element): Point {
  const { left, top, right, bottom } =
    element.getClientRects()[0] ?? element.getBoundingClientRect();
  return {
    x: (Math.max(left, 0) + Math.min(right, innerWidth)) / 2,
    y: (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2,
  };
}

function coverOf(element: Element): Element | undefined {
  const { x, y } = aimAt(element);
  // The card that asks for a gesture moves aside once its target is lit.
  const top =
    document.elementsFromPoint(x, y).find(({ localName }) => localName !== OVERLAY_TAG) ??
    document.documentElement;
  // A person cannot see a transparent frame, and clicks what lies under it. That is clickjacking.
  const seeThrough = top instanceof HTMLIFrameElement && Number(getComputedStyle(top).opacity) < 1;
  return element.contains(top) || top.closest('label')?.control === element || seeThrough
    ? undefined
    : top;
}

async function settle(element: Element, stillFrames: number): Promise<void> {
  let [last, still] = [JSON.stringify(boxOf(element)), 0];
  for (let frame = 0; frame < MOST_FRAMES && still < stillFrames; frame += 1) {
    await nextFrame();
    const now = JSON.stringify(boxOf(element));
    // A font that is on its way will move the text when it arrives.
    const steady = now === last && document.fonts.status === 'loaded';
    [last, still] = [now, steady ? still + 1 : 0];
  }
}

/** Scrolls the element into view if need be, and waits until it stands still. */
export async function reach(element: Element, intent: Intent, smooth: boolean): Promise<Reach> {
  const { top, bottom, height } = element.getBoundingClientRect();
  const scrolls = top < 0 || bottom > innerHeight || coverOf(element) !== undefined;
  if (scrolls) {
    const block = height > innerHeight ? 'start' : 'center';
    element.scrollIntoView({ block, inline: 'nearest', behavior: smooth ? 'smooth' : 'instant' });
  }
  await settle(element, scrolls ? 4 : 1);

  if (!element.isConnected) return { obstacle: 'keeps leaving the page' };
  if (intent !== 'look') {
    if (element.matches(':disabled,[aria-disabled=true]')) return { obstacle: LOCKS.disabled };
    if (intent === 'type' && element.matches('[readonly]')) return { obstacle: LOCKS.readOnly };
    const cover = coverOf(element);
    if (cover) return { obstacle: `is covered by ${describe(cover)}` };
  }
  return { box: boxOf(element), point: aimAt(element) };
}
