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

/** Puts the move to the person or the stage, and waits until `isDone` after an event of that type. */
async function askFor(
  name: string,
  type: string,
  isDone: () => boolean,
  detail?: string,
): Promise<void> {
  const place = placeOf(name);
  const over = new AbortController();
  const made = new Promise<void>((resolve) => {
    const onEvent = (event: Event): void => {
      if (
        !event.isTrusted ||
        !isDone() ||
        (type !== 'copy' && !event.composedPath().includes(place))
      )
        return;
      over.abort();
      place.classList.remove('awaited');
      void tell(`_moved/${name}`);
      resolve();
    };
    window.addEventListener(type, onEvent, { capture: true, signal: over.signal });
  });
  place.classList.add('awaited');
  await drawn();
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
  if (real ?? setup.pace === 'by-hand')
    return askFor(name, real === 'drag' ? 'dragend' : (real ?? 'click'), () => true, detail);
  const place = placeOf(name);
  place.classList.add('awaited');
  await pause();
  place.classList.remove('awaited');
  place.click();
}

/** The victim types this text into the move's field. A learner has only to click the field. */
export async function enter(name: string, text: string): Promise<void> {
  const field = placeOf(name) as Field;
  await move(name);
  const lengths =
    setup.pace === 'fast' ? [text.length] : Array.from(text, (_key, index) => index + 1);
  for (const length of lengths) {
    field.value = text.slice(0, length);
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
    await pause(Math.min(KEY_MS, 900 / text.length));
  }
}
