import { describeTarget } from '../../core/target';
import { defineStep } from '../step';
import { target } from '../values';

export const click = defineStep({
  summary: 'Click a target.',
  example: 'click: { role: button, name: Launch Demo, within: Healthcare }',
  args: target,
  describe: (what) => `Click ${describeTarget(what)}`,
  run: (what, { stage }) => stage.click(what),
});
