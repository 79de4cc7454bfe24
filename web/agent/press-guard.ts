import type { Point } from '../../src/core/agent';
import { PRESS_EVENTS, guardKeys, keepFromPage } from './key-guard';
import { locatedElement } from './located';

let guard = { missed: false, stop: new AbortController() };

/** One that has left the page has not moved: the pointer's arrival may be what replaced it. */
function hasMovedFrom(element: Element, { x, y }: Point): boolean {
  const boxes = [...element.getClientRects()];
  return (
    boxes.length > 0 &&
    !boxes.some(
      ({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom,
    )
  );
}

/** Keeps a press at this point from the page, if the located element has moved away by then. */
export function guardPress(point: Point): void {
  guard.stop.abort();
  const element = locatedElement();
  guard = { missed: false, stop: new AbortController() };

  function onPress(event: MouseEvent): void {
    // A press anywhere else is the presenter's own.
    if (!element || Math.hypot(event.clientX - point.x, event.clientY - point.y) > 2) return;
    if (event.type === 'pointerdown') guard.missed = hasMovedFrom(element, point);
    if (!guard.missed || event.type === 'click') guard.stop.abort();
    if (guard.missed) keepFromPage(event);
  }
  for (const type of PRESS_EVENTS)
    addEventListener(type, onPress, { capture: true, signal: guard.stop.signal });
}

/** The press has been made. Tells whether it was kept from the page. */
export function endGuard(): boolean {
  const { missed, stop } = guard;
  stop.abort();
  guardKeys('resting');
  return missed;
}
