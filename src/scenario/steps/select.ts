import { describeTarget } from '../../core/target';
import { defineStep } from '../step';
import { fields, filledText, target } from '../values';

export const select = defineStep({
  summary: 'Choose an option in a drop-down list.',
  example: 'select: { in: Department, option: Cardiology }',
  args: fields({ in: target, option: filledText }),
  describe: (args) => `Choose "${args.option}" in ${describeTarget(args.in)}`,
  run: (args, { stage }) => stage.select(args.in, args.option),
});
