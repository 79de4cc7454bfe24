import { describeTarget } from '../../core/target';
import { defineStep } from '../step';
import { fields, target, text } from '../values';

export const type = defineStep({
  summary: 'Replace what is in a field by typing.',
  example: 'type: { into: Search patients, text: Alvarez }',
  args: fields({ into: target, text }),
  describe: (args) => `Type "${args.text}" into ${describeTarget(args.into)}`,
  run: (args, { stage }) => stage.type(args.into, args.text),
});
