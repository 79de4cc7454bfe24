import { move } from '../moves';
import { element, pause, setup, signal } from '../page';
import { readControls, writeControls } from './controls';
import type { Model, Result } from './model';

const STEP_MS = 1600;

/** Draws one step: -1 before the story, then each of its lines, and `story.length` at the end. */
type Draw<Settings, Outcome> = (result: Outcome, step: number, settings: Settings) => void;

/** Gives a state to every element of this part, for the style sheet to draw. */
export function setState(part: string, state: string): void {
  for (const each of document.querySelectorAll(`[data-part~=${part}]`))
    each.setAttribute('data-state', state);
}

/** Sets numbers that the style sheet lays the diagram out with. */
export function setFigures(figures: Record<string, number>): void {
  for (const [name, value] of Object.entries(figures))
    element('figure', HTMLElement).style.setProperty(`--${name}`, String(value));
}

/** Plays the opening settings for the verdict, and then hands the controls to the learner. */
export function animate<Settings extends object, Outcome extends Result>(
  model: Model<Settings, Outcome>,
  draw: Draw<Settings, Outcome>,
): void {
  const opening = model.opening(setup.defence);
  const controls = element('form > fieldset', HTMLFieldSetElement);
  const narration = element('.narration', HTMLElement);
  const button = element('[data-move=play]', HTMLButtonElement);
  let latest = 0;

  function showStep(settings: Settings, step: number): void {
    const result = model.run(settings);
    const over = step >= result.story.length;
    draw(result, Math.min(step, result.story.length), settings);
    const line = over ? result.summary : result.story[step];
    if (line) narration.textContent = line;
    narration.dataset.end = over ? (result.exposed ? 'Exposed' : 'Stopped') : '';
  }

  async function play(): Promise<void> {
    const mine = ++latest;
    const settings = readControls(opening);
    const last = model.run(settings).story.length;
    for (let step = setup.pace === 'fast' ? last : 0; step <= last; step += 1) {
      showStep(settings, step);
      // The controls are locked until the verdict, so that it is about what the diagram shows.
      if (controls.disabled) signal('step', String(step));
      if (step < last) await pause(STEP_MS);
      if (mine !== latest) return;
    }
    controls.disabled = false;
    button.textContent = 'Play again';
  }

  document.body.dataset.pace = setup.pace;
  writeControls(opening);
  showStep(opening, -1);
  button.addEventListener('click', () => void play());
  controls.addEventListener('input', () => {
    latest += 1;
    showStep(readControls(opening), Infinity);
  });
  controls.form?.addEventListener('submit', (event) => event.preventDefault());
  void move('play');
}
