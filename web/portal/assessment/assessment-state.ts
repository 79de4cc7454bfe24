import type { Assessment, AssessmentProgress } from '../../../src/core/assessment';
import { slot } from '../../kit/state/visitor';

interface State {
  progress?: AssessmentProgress;
  /** This page asked for it, and so can stop it. One that the command line runs is that command's. */
  own?: boolean;
  /** Those that are on show: one, or two side by side. */
  opened?: Assessment[];
}

export const assessmentState = slot<State>('view', 'assessment', {});

export function changeAssessment(change: State): void {
  assessmentState.set({ ...assessmentState.get(), ...change });
}

/** A finished assessment goes after the one that is open, which makes a comparison. */
export function openAssessment(assessment: Assessment): void {
  changeAssessment({
    progress: undefined,
    opened: [...(assessmentState.get().opened ?? []), assessment].slice(-2),
  });
}

export function showProgress(progress: AssessmentProgress): void {
  if (progress.over) openAssessment(progress.assessment);
  else changeAssessment({ progress });
}
