// A script can work a page where no person could. These are the things that would stop a person.
import { OVERLAY_TAG } from '../../core/agent';
import { delay } from '../../core/waiting';
import { tell } from './page';
import type { Obstacle } from './toy';

const LOAD_MS = 1000;
/** An extension's script is put in just after the page has loaded, unless it asks to be earlier. */
const INJECTION_MS = 30;
const LOOK_MS = 200;

/** Once a policy has had its chance to act on the page. */
export const settled = Promise.race([
  new Promise((resolve) => window.addEventListener('load', resolve)),
  delay(LOAD_MS),
]).then(() => delay(INJECTION_MS));

export function report(move: string, obstacle: Obstacle): void {
  void tell(`_stopped/${move}`, obstacle);
}

/** No part of a toy page reaches all four corners, since the Simulation strip has the top ones. */
function isCovered(place: HTMLElement): boolean {
  const { clientWidth, clientHeight } = document.documentElement;
  const corners = [1, clientWidth - 2].flatMap((x) =>
    [1, clientHeight - 2].map((y) =>
      document.elementsFromPoint(x, y).find(({ localName }) => localName !== OVERLAY_TAG),
    ),
  );
  return corners.every((top) => top && top === corners[0] && !top.contains(place));
}

const isInReach = (place: HTMLElement): boolean =>
  place.getClientRects().length > 0 && !place.closest('[inert]') && !isCovered(place);

/** Somebody may dismiss a notice that has taken the page over, and the attack then goes on. */
export async function untilInReach(move: string, place: HTMLElement): Promise<void> {
  if (isInReach(place)) return;
  report(move, 'covered');
  while (!isInReach(place)) await delay(LOOK_MS);
}

/** Says whether the page's own handlers have had the click on this place, or the form that it submits. */
export function watchClick(place: HTMLElement): () => boolean {
  const form = place instanceof HTMLButtonElement && place.type === 'submit' ? place.form : null;
  let heard = false;
  (form ?? place).addEventListener(form ? 'submit' : 'click', () => (heard = true), { once: true });
  return () => heard;
}

/** Sends what comes before a typed character. No toy locks a field that its victim types in, or cancels a key there. */
export function takesKey(field: HTMLElement, key: string): boolean {
  const manner = { bubbles: true, cancelable: true, composed: true };
  return (
    field.matches(':read-write') &&
    field.dispatchEvent(new KeyboardEvent('keydown', { ...manner, key })) &&
    field.dispatchEvent(new KeyboardEvent('keypress', { ...manner, key })) &&
    field.dispatchEvent(
      new InputEvent('beforeinput', { ...manner, inputType: 'insertText', data: key }),
    )
  );
}
