import { describeTarget } from '../../core/target';
import { conclude } from '../replies';
import { defineStep } from '../step';
import { target } from '../values';

export const paste = defineStep({
  summary: 'Paste the real clipboard into a field.',
  example: 'paste: Message',
  args: target,
  byHand: () => true,
  exclusive: true,
  describe: (field) => `Paste into ${describeTarget(field)}`,
  async run(field, context) {
    const ask = 'Paste here, with Ctrl+V or ⌘V.';
    conclude('paste', await context.stage.gesture({ kind: 'paste', target: field, ask }), context);
  },
});
