import { move } from '../../kit/moves';
import { element, setup, signal } from '../../kit/page';
import { addPoint, clearPlot, drawAxes } from './chart';
import { measure, type Ending } from './measure';

function nameRule(): RegExp {
  // #region vulnerable
  // The space is optional, so "aaaa" can be one word, or two, or four.
  // Each letter doubles the number of ways to try.
  if (!setup.defence) return /^([a-z]+ ?)+$/;
  // #endregion
  // #region fixed
  // It accepts the same names, but a new word must start with a space.
  // There is only one way to read any input.
  return /^[a-z]+( [a-z]+)* ?$/;
  // #endregion
}

const pattern = element('[name=pattern]', HTMLInputElement);
const filler = element('[name=filler]', HTMLInputElement);
const button = element('button', HTMLButtonElement);
const result = element('#result', HTMLElement);

function say(tone: string, text: string): void {
  result.className = tone;
  result.textContent = text;
}

function showEnding(ending: Ending): void {
  if (ending.kind === 'failed') return say('alarm', ending.error);
  if (ending.kind === 'finished')
    return say('done', `Finished every input, up to ${ending.length} characters.`);
  addPoint({ length: ending.length, ms: Infinity });
  say('alarm', `Stopped at ${ending.length} characters: the match ran out of time.`);
}

async function test(): Promise<void> {
  button.disabled = true;
  clearPlot();
  say('hint', 'Testing…');
  const ending = await measure(pattern.value, filler.value, addPoint);
  showEnding(ending);
  // The first test is of the site's own rule, and decides the verdict. Later ones are the learner's.
  if (pattern.readOnly) signal(ending.kind, 'length' in ending ? String(ending.length) : undefined);
  pattern.readOnly = filler.readOnly = button.disabled = false;
}

pattern.value = nameRule().source;
element('form', HTMLFormElement).addEventListener('submit', (event) => {
  event.preventDefault();
  void test();
});
drawAxes();
await move('test');
