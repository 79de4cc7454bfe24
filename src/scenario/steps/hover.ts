import { describeTarget } from '../../core/target';
import { defineStep } from '../step';
import { target } from '../values';

export const hover = defineStep({
  summary: 'Move the pointer over a target.',
  example: 'hover: Chart Review',
  args: target,
  describe: (what) => `Point at ${describeTarget(what)}`,
  run: (what, { stage }) => stage.hover(what),
});
