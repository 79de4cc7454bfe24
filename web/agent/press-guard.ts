import type { Point, PressFate } from '../../src/core/agent';
import { PRESS_EVENTS, guardKeys, keepFromPage } from './key-guard';
import { locatedElement } from './located';
import { toastOver } from './reach';

let guard: { fate: PressFate; stop: AbortController } = {
  fate: 'landed',
  stop: new AbortController(),
};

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

/** Keeps a press at this point from the page, if by then the located element has moved or a toast is over it. */
export function guardPress(point: Point): void {
  guard.stop.abort();
  const element = locatedElement();
  // What goes to a frame is not heard here.
  const isFramed = [element, document.elementFromPoint(point.x, point.y)].some(
    (each) => each instanceof HTMLIFrameElement,
  );
  guard = { fate: isFramed ? 'landed' : 'unheard', stop: new AbortController() };

  function onMouse(event: MouseEvent): void {
    if (guard.fate === 'unheard') guard.fate = 'landed';
    // A press anywhere else is the presenter's own.
    const isOurs = Math.hypot(event.clientX - point.x, event.clientY - point.y) <= 2;
    if (!element || !isOurs || event.type === 'pointermove') return;
    const hasMoved = event.type === 'pointerdown' && hasMovedFrom(element, point);
    if (hasMoved || toastOver(element, event.target)) guard.fate = 'missed';
    if (event.type === (guard.fate === 'missed' ? 'click' : 'pointerup')) guard.stop.abort();
    if (guard.fate === 'missed') keepFromPage(event);
  }
  // An extension that swallows presses lets the move before them through. A browser's dialog does not.
  for (const type of ['pointermove', ...PRESS_EVENTS] as const)
    addEventListener(type, onMouse, { capture: true, signal: guard.stop.signal });
}

/** The press has been made. */
export function endGuard(): PressFate {
  const { fate, stop } = guard;
  stop.abort();
  guardKeys('resting');
  return fate;
}
