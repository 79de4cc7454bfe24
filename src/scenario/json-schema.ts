import { z } from 'zod';
import { fileOutline, includeOutline, sceneOutline } from './outline';
import { VERBS } from './reference';
import { fields } from './values';

/** For editors. `validate` knows more: routes, variables and included files. */
export function scenarioJsonSchema(): object {
  const verbs = VERBS.map(
    ({ name, summary, args }) => [name, args.optional().describe(summary)] as const,
  );
  const step = z
    .union([
      z.enum(['reset', 'cue']),
      fields(Object.fromEntries(verbs)).meta({ minProperties: 1, maxProperties: 1 }),
    ])
    .meta({ id: 'step' });
  const steps = z.array(step).min(1);
  const scene = z.union([sceneOutline.extend({ steps }), includeOutline]);
  const file = fileOutline
    .extend({ scenes: z.array(scene).min(1).optional(), steps: steps.optional() })
    .meta({
      title: 'demoportal scenario',
      oneOf: [{ required: ['scenes'] }, { required: ['steps'] }],
    });
  return z.toJSONSchema(file, { io: 'input', target: 'draft-7' });
}
