import { z } from 'zod';
import { MODES, type Assessment } from './assessment';
import { UserError, messageOf } from './errors';
import { decodeText } from './text';
import { OUTCOMES } from './verdict';

// Otherwise zod tries eval, which the portal's policy reports as a violation.
z.config({ jitless: true });

const MOST_BYTES = 2_000_000;
const HINT = 'Give a file from: demoportal assess --out FILE';

const verdict = z.object({
  lab: z.string().min(1),
  outcome: z.enum(OUTCOMES),
  by: z.enum(['browser', 'defence', 'simulator']).optional(),
  basis: z.enum(['measured', 'confirmed', 'modelled', 'simulated']),
  evidence: z.string(),
  staged: z.literal(true).optional(),
  untestable: z.literal(true).optional(),
});

const assessment = z.object({
  label: z.string(),
  browser: z.string(),
  startedAt: z.string().refine((text) => !Number.isNaN(Date.parse(text)), 'It is not a date'),
  verdicts: z.array(verdict).max(1000),
  mode: z.enum(MODES).optional(),
  defence: z.boolean().optional(),
});

export function requireAssessmentSize(name: string, bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new UserError(`${name} is too large: an assessment can have 2 MB at most.`, HINT);
}

export function readAssessment(bytes: Uint8Array, name: string): Assessment {
  const text = decodeText(bytes, name);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UserError(`${name} is not valid JSON (${messageOf(error)}).`, HINT);
  }
  const { data, error } = assessment.safeParse(json);
  if (!data) {
    const [issue] = error.issues;
    throw new UserError(
      `${name} is not an assessment: ${issue?.path.join('.') || 'its content'} is wrong (${issue?.message}).`,
      HINT,
    );
  }
  const twice = data.verdicts.find(
    ({ lab }, index) => data.verdicts.findIndex((each) => each.lab === lab) < index,
  );
  if (twice) throw new UserError(`${name} has two verdicts for ${twice.lab}.`, 'Keep one of them.');
  return data;
}
