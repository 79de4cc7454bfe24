import { toast } from 'sonner';
import { kept } from '../../kit/state/kept';
import { readStored } from '../../kit/state/storage';
import type { TestRun } from './metrics';
import { runSchema } from './run-file';

const KEY = 'demoportal_digexp';

/** Apart from the visitor's demo state, so that a reset leaves them. */
export const savedRuns = kept<TestRun[]>('localStorage', KEY, (stored) =>
  Array.isArray(stored) ? stored.flatMap((run) => runSchema.safeParse(run).data ?? []) : [],
);

export function keepRuns(runs: TestRun[]): void {
  savedRuns.set(runs);
  if (readStored('localStorage', KEY) !== JSON.stringify(runs))
    toast.warning('This browser would not store the runs.', {
      description: 'Export them before you leave the page.',
    });
}
