import { describeTarget } from '../../core/target';
import { defineStep } from '../step';
import { target } from '../values';

export const highlight = defineStep({
  summary: 'Spotlight a target until the next action or scene.',
  example: 'highlight: Allergies',
  args: target,
  describe: (what) => `Highlight ${describeTarget(what)}`,
  run: (what, { stage }) => stage.highlight(what),
});
