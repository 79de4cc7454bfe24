import { defineStep } from '../step';
import { oneOf } from '../values';

export const appearance = defineStep({
  summary: 'Switch between light and dark.',
  example: 'appearance: dark',
  args: oneOf('appearance', ['light', 'dark']),
  anywhere: true,
  describe: (choice) => `Switch to ${choice}`,
  run: (choice, { stage }) => stage.setLooks({ appearance: choice }),
});
