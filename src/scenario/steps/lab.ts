import { z } from 'zod';
import { LABS, findLab, labPath, needsHands } from '../../catalog/labs';
import { pathOf } from '../../core/links';
import { defineStep } from '../step';
import { fields, flag, oneOf } from '../values';

const id = oneOf(
  'lab',
  LABS.map((lab) => lab.id),
);

export const lab = defineStep({
  summary:
    "Run an attack lab for real, with the site's fix on if asked. It opens the lab if need be.",
  example: 'lab: { name: formjacking, defence: true }',
  args: z
    .union([id, fields({ name: id, defence: flag.optional() })])
    .transform((args) => (typeof args === 'string' ? { name: args, defence: false } : args)),
  givesVerdict: true,
  opens: ({ name }) => labPath(name),
  byHand: ({ name }) => needsHands(findLab(name)),
  exclusive: ({ name }) => needsHands(findLab(name)),
  vet: ({ name, defence }) =>
    defence && !findLab(name)?.defence
      ? { message: `A site has no fix for ${name}.`, hint: 'Remove "defence".' }
      : undefined,
  describe: ({ name, defence }) =>
    `Run the ${findLab(name)?.title} lab${defence ? ' with the fix on' : ''}`,
  async run({ name, defence = false }, { stage, followRun }) {
    // A page that cannot be read is not the lab either.
    const page = await stage.read().catch(() => undefined);
    if (!page || pathOf(page.address) !== labPath(name)) await stage.open(labPath(name));
    await followRun(await stage.startLab(defence));
  },
});
