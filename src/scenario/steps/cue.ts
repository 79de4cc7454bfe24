import { defineStep } from '../step';
import { text } from '../values';

export const cue = defineStep({
  summary: 'Wait for the presenter, who alone sees the text. Unattended shows go straight on.',
  example: 'cue: Fire the attack',
  args: text,
  passive: true,
  waitsForPresenter: true,
  anywhere: true,
  describe: (words) => (words ? `Cue: ${words}` : 'Cue'),
  // The show does the waiting, before it plays this step.
  run: () => Promise.resolve(),
});
