import type { KeyGuard } from '../../src/core/agent';
import { clicker, isClickerKey } from './clicker';

/** Next, in the console. In the page they would act on whatever the stage left the focus on. */
const NEXT_KEYS = [' ', 'Enter'];

export const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const;

let guard = new AbortController();

export function keepFromPage(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardKeys(mode: KeyGuard, ownKey?: string): void {
  guard.abort();
  if (mode === 'off') return;
  guard = new AbortController();
  let awaited = ownKey;

  function onInput(event: Event): void {
    const key = event instanceof KeyboardEvent ? event.key : undefined;
    if (!event.isTrusted || (key && isClickerKey(key))) return;
    if (!clicker.listening) return guard.abort();
    const isStray = key === undefined ? mode === 'typing' : NEXT_KEYS.includes(key);
    if (key && key === awaited) awaited = undefined;
    else if (isStray) keepFromPage(event);
    else if (mode === 'resting') guard.abort();
  }
  for (const type of ['keydown', ...(mode === 'typing' ? PRESS_EVENTS : ['pointerdown'])])
    addEventListener(type, onInput, { capture: true, signal: guard.signal });
}
