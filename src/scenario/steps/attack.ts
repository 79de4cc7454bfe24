import { ATTACK_TYPES, GUARDED_BY } from '../../core/simulator';
import { defineStep } from '../step';
import { oneOf } from '../values';

export const attack = defineStep({
  summary: `Play a simulated attack over the current page: ${ATTACK_TYPES.join(', ')}.`,
  example: 'attack: data-exfiltration',
  args: oneOf('simulated attack', ATTACK_TYPES),
  givesVerdict: true,
  anywhere: true,
  describe: (type) => `Simulate ${type}`,
  async run(type, { stage, note }) {
    const blocked = await stage.simulate(type);
    note(type, {
      kind: blocked ? 'simulator-blocked' : 'simulator-allowed',
      text: `Simulated, with ${GUARDED_BY[type]} switched ${blocked ? 'on' : 'off'}.`,
    });
  },
});
