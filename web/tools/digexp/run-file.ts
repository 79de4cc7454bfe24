import { z } from 'zod';
import { UserError, messageOf } from '../../../src/core/errors';
import { MOST_ROUNDS, MOST_TRANSFER_BYTES } from '../../../src/core/probes';
import { count, decodeText, fold, oneLine } from '../../../src/core/text';
import type { TestRun } from './metrics';

// Otherwise zod tries eval, which the portal's policy reports as a violation.
z.config({ jitless: true });

const FORMAT = 'demoportal-digexp';
const MOST_BYTES = 1_000_000;
const MOST_SAVED = 50;
const LONGEST_NAME = 60;
const HINT = 'Choose a file that "Export" made on this page.';

const values = z.array(z.number().min(1e-6).max(1e9)).min(1).max(MOST_ROUNDS);
export const runSchema = z.object({
  name: z.string().trim().min(1).max(LONGEST_NAME),
  startedAt: z.iso.datetime(),
  server: z.string().max(300),
  browser: z.string().max(1000),
  bytes: z.int().min(1).max(MOST_TRANSFER_BYTES),
  samples: z
    .object({ latency: values, download: values, upload: values, pageLoad: values })
    .refine(
      (all) => Object.values(all).every(({ length }) => length === all.latency.length),
      'Each test needs the same number of rounds',
    ),
});
const fileSchema = z.object({ version: z.literal(1), runs: z.array(runSchema).min(1) });

export const writeRuns = (runs: readonly TestRun[]): string =>
  JSON.stringify({ format: FORMAT, version: 1, runs }, undefined, 2);

export async function readRuns(file: File): Promise<TestRun[]> {
  const refusal = (why: string): UserError => new UserError(`${file.name} ${why}.`, HINT);
  if (file.size > MOST_BYTES) throw refusal('is larger than 1 MB, which is the limit');
  if (file.size === 0) throw refusal('is empty');
  const bytes = new Uint8Array(await file.arrayBuffer());
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes, 'it'));
  } catch (error) {
    throw refusal(`is not valid JSON (${messageOf(error).slice(0, 120)})`);
  }
  if (!z.object({ format: z.literal(FORMAT) }).safeParse(json).success)
    throw refusal('is not a file of saved runs: it is some other JSON');
  const { data, error } = fileSchema.safeParse(json);
  if (data) return data.runs;
  throw refusal(
    `cannot be used: ${error.issues[0]?.path.join('.')} is wrong (${error.issues[0]?.message})`,
  );
}

const hasName = (runs: readonly TestRun[], name: string): boolean =>
  runs.some((run) => fold(run.name) === fold(name));
const measured = ({ startedAt, samples }: TestRun): string =>
  JSON.stringify([startedAt, samples.latency, samples.pageLoad]);
export const isSameRun = (a: TestRun, b: TestRun): boolean => measured(a) === measured(b);

function fitting(runs: TestRun[]): TestRun[] {
  if (runs.length <= MOST_SAVED) return runs;
  throw new UserError(
    `${MOST_SAVED} runs can be kept.`,
    `Export them, then delete ${count(runs.length - MOST_SAVED, 'run')}.`,
  );
}

export function withNamed(saved: readonly TestRun[], run: TestRun, typed: string): TestRun[] {
  const name = oneLine(typed, 'A name', LONGEST_NAME);
  if (hasName(saved, name))
    throw new UserError(`There is already a run called "${name}".`, 'Choose another name.');
  return fitting([...saved, { ...run, name }]);
}

/** A run that is here already is left out. Another with a name that is taken gets a number. */
export function withImported(saved: readonly TestRun[], imported: readonly TestRun[]): TestRun[] {
  const runs = [...saved];
  for (const run of imported) {
    if (runs.some((each) => isSameRun(each, run))) continue;
    let { name } = run;
    for (let copy = 2; hasName(runs, name); copy += 1)
      name = `${run.name.slice(0, LONGEST_NAME - 6)} (${copy})`;
    runs.push({ ...run, name });
  }
  return fitting(runs);
}
