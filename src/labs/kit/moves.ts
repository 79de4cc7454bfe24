import { report, settled, takesKey, untilInReach, watchClick } from './obstacles';
import { element, pause, setup, tell } from './page';

const KEY_MS = 28;

type Field = HTMLInputElement | HTMLTextAreaElement;

const placeOf = (name: string): HTMLElement => element(`[data-move="${name}"]`, HTMLElement);

/** A frame takes clicks only once it has been drawn. */
function drawn(): Promise<void> {
  return new Promise((resolve) =>
    requestAnimationFrame(() => requestAnimationFrame(() => resolve())),
  );
}

/** A move may be asked for twice, and the report of its first try must not cancel the second. */
let lastReport: Promise<unknown> | undefined;

/** Puts the move to the person or the stage, and waits for an event of that type. */
async function askFor(name: string, type: string, detail?: string): Promise<void> {
  const place = placeOf(name);
  const over = new AbortController();
  const made = new Promise<void>((resolve) => {
    const onEvent = (event: Event): void => {
      if (!event.isTrusted || (type !== 'copy' && !event.composedPath().includes(place))) return;
      over.abort();
      place.classList.remove('awaited');
      lastReport = tell(`_moved/${name}`);
      resolve();
    };
    window.addEventListener(type, onEvent, { capture: true, signal: over.signal });
  });
  place.classList.add('awaited');
  await Promise.all([drawn(), lastReport]);
  if (!over.signal.aborted) await tell(`_move/${name}`, detail);
  await made;
  // The page's own handlers of that event come first.
  await new Promise((resolve) => setTimeout(resolve));
}

/**
 * The victim makes the move that the toy has under this name. The page's own event handlers do the
 * work, whether this script, a stage or a learner makes it.
 */
export async function move(name: string, detail?: string): Promise<void> {
  const real = setup.realMoves[name];
  if (real && real !== 'click') return askFor(name, real === 'drag' ? 'dragend' : real, detail);
  const place = placeOf(name);
  const heard = watchClick(place);
  if (real ?? setup.pace === 'by-hand') await askFor(name, 'click', detail);
  else {
    place.classList.add('awaited');
    await Promise.all([pause(), settled]);
    await untilInReach(name, place);
    place.classList.remove('awaited');
    place.click();
  }
  if (!heard()) report(name, 'swallowed');
}

/** The victim types this text into the move's field. A learner has only to click the field. */
export async function enter(name: string, text: string): Promise<void> {
  const field = placeOf(name) as Field;
  await move(name);
  const lengths =
    setup.pace === 'fast' ? [text.length] : Array.from(text, (_key, index) => index + 1);
  for (const length of lengths) {
    if (!takesKey(field, text.charAt(length - 1))) {
      report(name, 'locked');
      // The victim gets no further.
      return new Promise(() => undefined);
    }
    field.value = text.slice(0, length);
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
    await pause(Math.min(KEY_MS, 900 / text.length));
  }
  if (field.value !== text) report(name, 'swallowed');
}
