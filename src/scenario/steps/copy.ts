import { describeTarget } from '../../core/target';
import { conclude } from '../replies';
import { defineStep } from '../step';
import { target } from '../values';

export const copy = defineStep({
  summary:
    "Copy a target's text to the real clipboard. A target that is a button is clicked instead.",
  example: 'copy: Patient record',
  args: target,
  byHand: () => true,
  exclusive: () => true,
  describe: (what) => `Copy ${describeTarget(what)}`,
  async run(what, context) {
    const ask = 'Copy this: press Ctrl+C or ⌘C, or click it if it is a button.';
    conclude('copy', await context.stage.gesture({ kind: 'copy', target: what, ask }), context);
  },
});
