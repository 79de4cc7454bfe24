import { PROTECTIONS } from '../../core/simulator';
import { defineStep } from '../step';
import { fields, flag } from '../values';

export const protect = defineStep({
  summary: `Switch the simulator's protections: ${PROTECTIONS.join(', ')}.`,
  example: 'protect: { dlpEnabled: false }',
  args: fields(Object.fromEntries(PROTECTIONS.map((name) => [name, flag.optional()]))).refine(
    (toggles) => Object.keys(toggles).length > 0,
    'This switches nothing.',
  ),
  anywhere: true,
  describe: (toggles) =>
    `Turn ${Object.entries(toggles)
      .map(([name, on]) => `${name} ${on ? 'on' : 'off'}`)
      .join(', ')}`,
  run: (toggles, { stage }) => stage.protect(toggles),
});
