import { THEMES } from '../../catalog/looks';
import { defineStep } from '../step';
import { oneOf } from '../values';

const IDS = THEMES.map(({ id }) => id);

export const theme = defineStep({
  summary: `Change the portal's theme: ${IDS.join(', ')}.`,
  example: 'theme: tetris',
  args: oneOf('theme', IDS),
  anywhere: true,
  describe: (id) => `Switch to the ${THEMES.find((each) => each.id === id)?.name} theme`,
  run: (id, { stage }) => stage.setLooks({ theme: id }),
});
