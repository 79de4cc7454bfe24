import { z } from 'zod';
import { defineStep } from '../step';

const isNothing = (value: unknown): boolean =>
  ['""', '"null"', '"~"', '"true"', '{}'].includes(JSON.stringify(value));

export const reset = defineStep({
  summary: 'Undo everything the visitor has changed, and stay on this page.',
  example: 'reset',
  args: z.unknown().refine(isNothing, 'reset takes nothing.\nWrite just: - reset'),
  anywhere: true,
  describe: () => 'Reset the demo data',
  async run(_nothing, { stage }) {
    const { address } = await stage.checkpoint();
    await stage.restore({ address, scroll: 0 });
  },
});
