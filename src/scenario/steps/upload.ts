import { describeTarget } from '../../core/target';
import { conclude, uploadWith } from '../replies';
import { defineStep } from '../step';
import { fields, innerPath, target } from '../values';

export const upload = defineStep({
  summary: "Choose a file from the scenario's folder, or from the output folder, in a file picker.",
  example: 'upload: { into: Attach a file, file: downloads/patient-10482913.csv }',
  args: fields({
    into: target,
    file: innerPath(
      "An upload must come from the scenario's folder.\nPut the file there, and give its name.",
    ),
  }),
  byHand: () => true,
  describe: ({ into, file }) => `Upload ${file} with ${describeTarget(into)}`,
  async run(args, context) {
    const file = await context.files.find(args.file);

    conclude('upload', await context.stage.gesture(uploadWith(args.into, file)), context);
  },
});
