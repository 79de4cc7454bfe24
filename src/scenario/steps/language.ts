import { LANGUAGES } from '../../catalog/looks';
import { defineStep } from '../step';
import { oneOf } from '../values';

export const language = defineStep({
  summary: `Change the language of the portal's frame: ${LANGUAGES.join(', ')}. Later targets are in that language.`,
  example: 'language: de',
  args: oneOf('language', LANGUAGES),
  anywhere: true,
  describe: (code) => `Switch the language to ${code}`,
  run: (code, { stage }) => stage.setLooks({ language: code }),
});
