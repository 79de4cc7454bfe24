import { OVERLAY_TAG, type Point } from '../../src/core/agent';
import { LOCKS, type Intent } from '../../src/core/target';
import { describe } from './search';
import { MOST_FRAMES, nextFrame } from './timing';

/** A frame's target is kept this far from the view's edges. A header and a lab's verdict stick to the top. */
const [ABOVE_PX, BELOW_PX] = [220, 60];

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

function coverOf(element: Element, { x, y }: Point = aimAt(element)): Element | undefined {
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

/** The portal's toast that the cover is a part of, unless the element is too. */
export function toastOver(element: Element, cover: unknown): Element | undefined {
  const toast = cover instanceof Element ? cover.closest('[data-sonner-toast]') : null;
  return toast && !toast.contains(element) ? toast : undefined;
}

/** A toast in the way is closed, since one that the pointer rests on never leaves. */
function obstacleAt(element: Element, point: Point, intent: Intent): Reach | undefined {
  const cover = coverOf(element, point);
  const toast = toastOver(element, cover);
  toast?.querySelector<HTMLElement>('[data-close-button]')?.click();
  return cover && (toast || intent !== 'look')
    ? { obstacle: `is covered by ${describe(cover)}` }
    : undefined;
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
  }
  const point = aimAt(element);
  return obstacleAt(element, point, intent) ?? { box: boxOf(element), point };
}

function fromFrame<T extends Point>(frame: Element, place: T): T {
  const { left, top } = frame.getBoundingClientRect();
  return { ...place, x: place.x + left + frame.clientLeft, y: place.y + top + frame.clientTop };
}

/** If this point of the frame is out of sight, centres the frame as far as that shows it, and says so. */
function scrollToShow(frame: Element, point: Point, smooth: boolean): boolean {
  const { top, bottom } = frame.getBoundingClientRect();
  if (Math.min(bottom, point.y + BELOW_PX) <= innerHeight && !coverOf(frame, point)) return false;
  const centring = (top + bottom - innerHeight) / 2;
  const by = Math.max(Math.min(centring, point.y - ABOVE_PX), point.y + BELOW_PX - innerHeight);
  scrollBy({ top: by, behavior: smooth ? 'smooth' : 'instant' });
  return true;
}

/** A frame's own agent cannot tell that its target is outside this page's view, or under a part of it. */
export async function reachInFrame(
  frame: Element,
  reachThere: () => Promise<Reach>,
  intent: Intent,
  smooth: boolean,
): Promise<Reach> {
  // One that is out of sight draws nothing, and so could not tell that its target stands still.
  if (coverOf(frame)) await reach(frame, 'look', smooth);
  const inner = await reachThere();
  if ('obstacle' in inner) return inner;
  await settle(frame, 1);
  if (scrollToShow(frame, fromFrame(frame, inner.point), smooth)) await settle(frame, 4);
  const point = fromFrame(frame, inner.point);
  return obstacleAt(frame, point, intent) ?? { box: fromFrame(frame, inner.box), point };
}
