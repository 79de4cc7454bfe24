import { ATTACK_TYPES } from '../../core/simulator';
import { defineStep } from '../step';
import { oneOf } from '../values';

export const attack = defineStep({
  summary: `Play a simulated attack over the current page: ${ATTACK_TYPES.join(', ')}.`,
  example: 'attack: data-exfiltration',
  args: oneOf('simulated attack', ATTACK_TYPES),
  givesVerdict: true,
  describe: (type) => `Simulate ${type}`,
  run: async (type, { stage, recordSimulation }) =>
    recordSimulation(type, await stage.simulate(type)),
});
