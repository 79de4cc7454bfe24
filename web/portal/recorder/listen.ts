import type { RecordedStep } from '../../../src/core/recording';
import { describeTarget, type Target } from '../../../src/core/target';
import { TEXT_FIELDS } from '../../agent/search';
import { letterOf } from '../../kit/ui/shortcut';
import { targetFor } from './naming';
import { NAMELESS, clickOn, controlAt, dismisses, type Move } from './pointing';

export interface Tape {
  add: (step: RecordedStep) => void;
  /** In place of the last one. */
  amend: (step: RecordedStep) => void;
  last: () => RecordedStep | undefined;
  warn: (trouble: string) => void;
}

/** A pointer that moves further between down and up drags, or selects text. */
const CLICK_SLACK = 8;
const ACTIVATED = 'a[href],button,summary,[type=checkbox],[type=radio],[type=submit],[type=file]';
const UNTYPABLE =
  '[type=date],[type=time],[type=month],[type=datetime-local],[type=color],[type=range]';
const SECRET = '[type=password],[autocomplete*=password]';
const NAMED_KEY = /^(Enter|Escape|Space|Backspace|Delete|Home|End|Arrow\w+|F\d+)$/;

const isButtonLike = (element: Element): boolean =>
  element.matches(`${ACTIVATED},[role=menuitem],[tabindex="0"]:not(${TEXT_FIELDS})`);

function chordOf(event: KeyboardEvent): string | undefined {
  const commands = event.ctrlKey || event.metaKey;
  const typed = event.key === ' ' ? 'Space' : event.key;
  const key = commands && event.code.startsWith('Key') ? letterOf(event) : typed;
  if (!NAMED_KEY.test(key) && !/^[!-~]$/.test(key)) return undefined;
  const shifted = event.shiftKey && (commands || key.length > 1);
  return [commands && 'Mod', event.altKey && 'Alt', shifted && 'Shift', key]
    .filter(Boolean)
    .join('+');
}

/** Turns what a person does in this page into steps. Each target is named before the page reacts. */
export function listen(tape: Tape, isOwn: (element: Element) => boolean): void {
  /** The latest step, and the element that it concerns. */
  let latest: { step: RecordedStep; element: Element; target?: Target } | undefined;
  let press: { x: number; y: number; element: Element; move?: Move } | undefined;
  let activating: Element | undefined;
  // A field stays secret after its eye button has shown what is in it.
  const secrets = new WeakSet<Element>();

  const isLatest = (element: Element): boolean =>
    latest?.element === element && JSON.stringify(latest.step) === JSON.stringify(tape.last());

  function record(move: Move | undefined, element: Element): void {
    if (!move) return;
    if ('trouble' in move) return tape.warn(move.trouble);
    tape.add(move);
    latest = { step: move, element };
  }

  /** One step for a field, however many keys it takes. It stands for the click into it too. */
  function fill(field: Element, stepFor: (target: Target) => RecordedStep): void {
    const goesOn = isLatest(field) && latest?.step.verb !== 'press';
    const intent = field instanceof HTMLSelectElement ? 'select' : 'type';
    const target = (goesOn && latest?.target) || targetFor(field, intent);
    if (!target) return tape.warn(NAMELESS.trouble);
    latest = { step: stepFor(target), element: field, target };
    (goesOn ? tape.amend : tape.add)(latest.step);
  }

  function on<K extends keyof WindowEventMap>(
    type: K,
    handle: (element: Element, event: WindowEventMap[K]) => void,
  ): void {
    const listener = (event: WindowEventMap[K]): void => {
      for (const field of document.querySelectorAll(SECRET)) secrets.add(field);
      if (event.target instanceof Element && !isOwn(event.target)) handle(event.target, event);
    };
    window.addEventListener(type, listener, { capture: true });
  }

  on('pointerdown', (pressed, { button, clientX: x, clientY: y }) => {
    activating = press = undefined;
    if (button !== 0) return;
    const control = controlAt(pressed);
    const escape = dismisses(pressed) ? { verb: 'press', args: 'Escape' } : undefined;
    const move = control ? clickOn(control) : escape;
    press = { x, y, element: control ?? pressed, move };
  });

  on('pointerup', (_released, { clientX, clientY }) => {
    if (!press) return;
    const { x, y, element, move } = press;
    press = undefined;
    const moved = Math.hypot(clientX - x, clientY - y) > CLICK_SLACK;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const stayed = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    if (moved && !(stayed && element.matches(ACTIVATED))) {
      if (move && !element.matches(TEXT_FIELDS))
        tape.warn('No step drags, so that was not recorded.');
    } else if (!(element.matches(TEXT_FIELDS) && isLatest(element))) record(move, element);
  });

  // Enter on a button is recorded as its click, which needs no Tab presses to find it.
  on('click', (element) => {
    if (element === activating) record(clickOn(element), element);
    activating = undefined;
  });

  on('input', (field) => {
    if (field instanceof HTMLSelectElement) {
      const option = field.selectedOptions[0]?.label ?? '';
      return fill(field, (target) => ({ verb: 'select', args: { in: target, option } }));
    }
    const file = field instanceof HTMLInputElement && field.files?.[0];
    if (file && latest?.step.verb === 'click' && isLatest(latest.element))
      return tape.amend({ verb: 'upload', args: { into: latest.step.args, file: file.name } });
    if (field.matches(UNTYPABLE))
      return tape.warn('No step sets this kind of field, so that was not recorded.');
    if (!field.matches(TEXT_FIELDS)) return;
    if (secrets.has(field))
      return fill(field, (into) => ({
        verb: 'cue',
        args: `Type the password into ${describeTarget(into)}`,
      }));
    const text = 'value' in field ? String(field.value) : field.textContent;
    fill(field, (into) => ({ verb: 'type', args: { into, text } }));
  });

  on('keydown', (element, event) => {
    const chord = chordOf(event);
    const activates = (chord === 'Enter' || chord === 'Space') && isButtonLike(element);
    activating = activates ? element : undefined;
    if (!chord || event.isComposing || (secrets.has(element) && chord.length === 1)) return;
    const submits = chord === 'Enter' && element instanceof HTMLInputElement && !activates;
    // Added now, it is the last to hear the key, and so knows whether the page had a use for it.
    const afterPage = (heard: Event): void => {
      if (heard !== event || !(event.defaultPrevented || submits || chord === 'Escape')) return;
      activating = undefined;
      record(activates ? clickOn(element) : { verb: 'press', args: chord }, element);
    };
    if (submits && latest?.element !== element) record(clickOn(element), element);
    window.addEventListener('keydown', afterPage, { once: true });
  });
}
