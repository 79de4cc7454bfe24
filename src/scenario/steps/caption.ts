import { defineStep } from '../step';
import { text } from '../values';

export const caption = defineStep({
  summary:
    'Show the audience a line of text until the next caption or scene. Empty text clears it.',
  example: 'caption: A clinician opens a chart',
  args: text,
  anywhere: true,
  describe: (words) => (words ? `Caption: ${words}` : 'Clear the caption'),
  run: (words, { stage }) => stage.dress({ caption: words }),
});
