import type { ShowState, StepStatus } from '../core/show';
import type { Verdict } from '../core/verdict';
import { STEPS } from '../scenario/steps';

export interface StepRecord {
  scene: string;
  step: string;
  description: string;
  file: string;
  line: number;
  status: StepStatus;
  ms: number;
  error?: string;
}

export interface ShowRecord {
  file: string;
  title: string;
  ok: boolean;
  verdicts: Verdict[];
  steps: StepRecord[];
}

/** What `--json` gives for one scenario. A rehearsal is strict: every step must have passed. */
export function recordOf(file: string, state: ShowState, strict: boolean): ShowRecord {
  const steps = state.scenes.flatMap(({ title, steps: played }) =>
    played.map(({ verb, status = 'skipped', ms = 0, ...rest }): StepRecord => ({
      scene: title,
      step: verb,
      ...rest,
      status,
      ms,
    })),
  );
  const ok = steps.every(({ step, status }) =>
    strict ? status === 'passed' : status !== 'failed' || STEPS.get(step)?.onlyWarns,
  );
  return {
    file,
    title: state.title,
    ok,
    verdicts: state.feed.map(({ verdict }) => verdict),
    steps,
  };
}
