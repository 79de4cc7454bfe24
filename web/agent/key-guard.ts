import { clicker, isClickerKey } from './clicker';

/** Next, in the console. In the page they would press whatever the stage's click left the focus on. */
const NEXT_KEYS = [' ', 'Enter'];

let guard = new AbortController();

export function freeKeys(): void {
  guard.abort();
}

function onKey(event: KeyboardEvent): void {
  if (!event.isTrusted || isClickerKey(event.key)) return;
  if (!NEXT_KEYS.includes(event.key) || !clicker.listening) return freeKeys();
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Keeps those keys from the page, until a click or any other key shows that it is being used. */
export function guardKeys(): void {
  freeKeys();
  guard = new AbortController();
  const options = { capture: true, signal: guard.signal };
  addEventListener('keydown', onKey, options);
  addEventListener('pointerdown', freeKeys, options);
}
