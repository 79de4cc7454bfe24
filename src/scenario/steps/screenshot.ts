import { Skipped, conclude } from '../replies';
import { defineStep } from '../step';
import { innerPath } from '../values';

const pngName = innerPath(
  'A screenshot must stay inside the output folder.\nGive a name such as chart.png, and choose the folder with --output-dir.',
)
  .refine(
    (name) => !/\.(?!png$)[a-z]{2,4}$/i.test(name),
    'A screenshot is a PNG file.\nEnd its name in .png',
  )
  .transform((name) => (/\.png$/i.test(name) ? name : `${name}.png`));

export const screenshot = defineStep({
  summary:
    'Save a PNG picture of the page in the output folder. A guided browser asks to share its tab.',
  example: 'screenshot: chart.png',
  args: pngName,
  passive: true,
  writes: () => true,
  anywhere: true,
  describe: (name) => `Save a screenshot as ${name}`,
  async run(name, context) {
    if (context.stage.traits.remote) throw new Skipped();
    const result = await context.stage.gesture({
      kind: 'screenshot',
      ask: 'Share this tab, so that a picture of it can be saved.',
    });
    if (result.answer === 'done' && result.file) await context.files.save(name, result.file.bytes);
    conclude('screenshot', result, context);
  },
});
