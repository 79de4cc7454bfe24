import { defineStep } from '../step';
import { filledText } from '../values';

const pngName = filledText
  .transform((name) => name.trim().replaceAll('\\', '/'))
  .refine(
    (name) => !/^[/~]|:|(^|\/)\.\.(\/|$)/.test(name),
    'A screenshot must stay inside the output folder.\nGive a name such as chart.png, and choose the folder with --output-dir.',
  )
  .refine(
    (name) => !/\.(?!png$)[a-z]{2,4}$/i.test(name),
    'A screenshot is a PNG file.\nEnd its name in .png',
  )
  .transform((name) => (/\.png$/i.test(name) ? name : `${name}.png`));

export const screenshot = defineStep({
  summary: 'Save a PNG picture of the page in the output folder.',
  example: 'screenshot: chart.png',
  args: pngName,
  passive: true,
  describe: (name) => `Save a screenshot as ${name}`,
  run: async (name, { stage, saveFile }) => saveFile(name, await stage.screenshot()),
});
