import { describeTarget } from '../../core/target';
import { conclude, pasteInto } from '../replies';
import { defineStep } from '../step';
import { target } from '../values';

export const paste = defineStep({
  summary: 'Paste the real clipboard into a field.',
  example: 'paste: Message',
  args: target,
  byHand: () => true,
  exclusive: () => true,
  describe: (field) => `Paste into ${describeTarget(field)}`,
  async run(field, context) {
    conclude('paste', await context.stage.gesture(pasteInto(field)), context);
  },
});
