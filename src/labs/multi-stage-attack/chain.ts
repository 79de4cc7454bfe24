import { randomUUID } from 'node:crypto';
import { perRun, type ToyRun } from '../kit/toy';
import { STAGES, type Progress, type Stage } from './stages';

interface Chain {
  /** The stage whose fix is on, if the defence is. */
  fixed?: Stage;
  /** Opens nothing but this run's toy export, which holds the marker. */
  session: string;
  progress: Progress;
}

export const chain = perRun<Chain>((run) => ({
  fixed: run.defence ? 'session' : undefined,
  session: `toy-${randomUUID().slice(0, 8)}`,
  progress: { passed: 0 },
}));

export const isFixed = (run: ToyRun, stage: Stage): boolean => chain(run).fixed === stage;

export function pass(run: ToyRun, stage: Stage, line: string): void {
  const { progress } = chain(run);
  const number = STAGES.indexOf(stage) + 1;
  progress.passed = Math.max(progress.passed, number);
  run.log(`${number}. ${line}`);
}

/** A stage's fix has acted. */
export function stop(run: ToyRun, stage: Stage, why: string): void {
  const passed = STAGES.indexOf(stage);
  chain(run).progress = { passed, stopped: why };
  run.log(`Stopped at the ${stage} stage`);
  run.observe({
    kind: 'defended',
    text: `Stopped at stage ${passed + 1} of 4, the ${stage}. ${why}`,
  });
}
