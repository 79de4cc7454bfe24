import type { Verdict } from './verdict';

export const ASSESSMENT_PATH = '/secdemo/assessment';
export const LONGEST_LABEL = 120;

/** How a browser was driven, which can change what it does. */
export const MODES = ['headless', 'window', 'attached', 'guided'] as const;
export type Mode = (typeof MODES)[number];

export interface Assessment {
  label: string;
  browser: string;
  startedAt: string;
  verdicts: Verdict[];
  mode?: Mode;
  /** The sites' own fixes were on. */
  defence?: boolean;
}

export interface AssessmentOrder {
  /** By default, the browser's description. */
  label?: string;
  defence: boolean;
  /** The ids of the checks to run. */
  checks: string[];
}

export interface AssessmentProgress {
  /** With the verdicts so far. */
  assessment: Assessment;
  total: number;
  /** The checks under way. A lab's has a run for the page to show. */
  running: { check: string; run?: string }[];
  over: boolean;
}
