import type { Outcome, Verdict } from '../../../src/core/verdict';
import { slot } from '../../kit/state/visitor';

export const QUESTIONS = 2;

export interface LabProgress {
  /** Of the latest run without the fix. */
  outcome?: Outcome;
  fixed?: boolean;
  /** By the question's number. The first answer stands. */
  answers?: Record<number, { chosen: number; right: boolean }>;
}

export const STATUSES = ['new', 'started', 'done'] as const;
export type Status = (typeof STATUSES)[number];

export const progress = slot<Record<string, LabProgress | undefined>>('data', 'labs.progress', {});

function note(lab: string, change: LabProgress): void {
  progress.set({ ...progress.get(), [lab]: { ...progress.get()[lab], ...change } });
}

export function noteVerdict({ lab, outcome, by }: Verdict, defence: boolean): void {
  const before = progress.get()[lab];
  if (by === 'defence' && !before?.fixed) note(lab, { fixed: true });
  if (!defence && before?.outcome !== outcome) note(lab, { outcome });
}

export function noteAnswer(lab: string, question: number, chosen: number, right: boolean): void {
  note(lab, { answers: { [question]: { chosen, right }, ...progress.get()[lab]?.answers } });
}

export function rightAnswers(own?: LabProgress): number {
  return Object.values(own?.answers ?? {}).filter((answer) => answer?.right).length;
}

/** A lab is done once it has been run, and both questions answered. */
export function statusOf(own?: LabProgress): Status {
  const [ran, answered] = [
    Boolean(own?.outcome ?? own?.fixed),
    Object.keys(own?.answers ?? {}).length,
  ];
  return ran && answered >= QUESTIONS ? 'done' : ran || answered > 0 ? 'started' : 'new';
}
