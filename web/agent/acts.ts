import type { Act } from '../../src/core/agent';
import type { Gesture } from '../../src/core/gesture';

const BUTTONS = 'button,[role=button]';

let watching: { id: string; made: boolean; stop: AbortController } | undefined;

function pointerEvents(element: Element, ...types: string[]): void {
  const { x, y, width, height } = element.getBoundingClientRect();
  const init = {
    bubbles: true,
    cancelable: true,
    clientX: x + width / 2,
    clientY: y + height / 2,
    pointerType: 'mouse',
  };
  for (const type of types) element.dispatchEvent(new PointerEvent(type, init));
}

function selectText(element: Element): boolean {
  if (element.closest(BUTTONS)) return false;
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    element.focus();
    element.select();
  } else {
    // A field that kept the focus would be what Ctrl+C copies from.
    if (!element.contains(document.activeElement))
      (document.activeElement as HTMLElement | null)?.blur();
    window.focus();
    getSelection()?.selectAllChildren(element);
  }
  return true;
}

function keyOf(chord: string): string {
  const name = chord.split(/\+(?=.)/).at(-1) ?? '';
  return name === 'Space' ? ' ' : name;
}

/** A script's key event has no effect of its own, so this supplies the few that it can. */
function imitate(element: Element, chord: string): boolean {
  const key = keyOf(chord);
  const has = (modifier: string): boolean => chord.includes(`${modifier}+`);
  const code = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : key;
  const modifiers = {
    ctrlKey: has('Control') || has('ControlOrMeta'),
    metaKey: /(^|\+)Meta\+/.test(chord),
    shiftKey: has('Shift'),
    altKey: has('Alt'),
  };
  const handled = !element.dispatchEvent(
    new KeyboardEvent('keydown', { key, code, ...modifiers, bubbles: true, cancelable: true }),
  );
  if (handled || chord === 'Escape') return true;
  if (chord === 'PageDown' || chord === 'PageUp')
    scrollBy(0, innerHeight * (chord === 'PageUp' ? -0.875 : 0.875));
  else if (chord === 'Enter' && element instanceof HTMLInputElement) element.form?.requestSubmit();
  else if (chord === 'Enter' && element instanceof HTMLElement && element.matches('a,button'))
    element.click();
  else return false;
  return true;
}

const isPaste = (event: Event): boolean =>
  event instanceof InputEvent && event.inputType === 'insertFromPaste';

/** Chromium pastes nothing once a dialog has held the paste for five seconds, which is no block. */
const isEmpty = (field: Element): boolean =>
  'value' in field ? field.value === '' : !field.hasChildNodes();

/** The event that shows that a person has made the gesture, and that it had its effect. */
function signOf(
  element: Element,
  gesture: Gesture,
): [type: string, test: (event: Event) => boolean] {
  const onIt = (event: Event): boolean => event.isTrusted && event.composedPath().includes(element);
  switch (gesture.kind) {
    case 'copy':
      return selectText(element) ? ['copy', ({ isTrusted }) => isTrusted] : ['click', onIt];
    case 'paste':
      return ['input', (event) => onIt(event) && isPaste(event) && !isEmpty(element)];
    case 'enter':
      return [
        'input',
        (event) => onIt(event) && 'value' in element && element.value === gesture.text,
      ];
    case 'drag':
      return ['dragend', onIt];
    case 'upload':
      return [
        'change',
        ({ target }) => target instanceof HTMLInputElement && Boolean(target.files?.length),
      ];
    case 'press':
      return [
        'keydown',
        (event) =>
          event.isTrusted &&
          (event as KeyboardEvent).key.toLowerCase() === keyOf(gesture.key).toLowerCase(),
      ];
    default:
      return ['click', onIt];
  }
}

function watch(element: Element, id: string, gesture: Gesture): boolean {
  if (watching?.id === id) return watching.made;
  watching?.stop.abort();
  const started = { id, made: false, stop: new AbortController() };
  watching = started;
  if (element instanceof HTMLElement && (gesture.kind === 'paste' || gesture.kind === 'enter'))
    element.focus();
  const [type, test] = signOf(element, gesture);
  window.addEventListener(type, (event) => (started.made ||= test(event)), {
    capture: true,
    signal: started.stop.signal,
  });
  return false;
}

export function perform(element: Element, act: Act): boolean {
  if (act.kind === 'watch') return watch(element, act.id, act.gesture);
  if (!element.isConnected) return false;
  const focus = (): void =>
    element
      .closest<HTMLElement>('a,button,input,select,textarea,[tabindex],[contenteditable]')
      ?.focus();
  switch (act.kind) {
    case 'select':
      return selectText(element);
    case 'has-focus':
      return element.contains(document.activeElement);
    case 'imitate':
      return imitate(element, act.key);
    case 'hover':
      pointerEvents(element, 'pointerover', 'mouseover', 'pointermove', 'mousemove');
      return true;
    case 'click':
      pointerEvents(element, 'pointerdown', 'mousedown');
      focus();
      pointerEvents(element, 'pointerup', 'mouseup', 'click');
      return true;
    // execCommand edits as typing does, with the events that frameworks listen for.
    case 'empty':
      selectText(element);
      document.execCommand('delete');
      return true;
    case 'insert':
      focus();
      document.execCommand('insertText', false, act.text);
      return true;
  }
}
