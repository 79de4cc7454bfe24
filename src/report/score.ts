import { CHECKS, checkOf, type Check } from '../catalog/checks';
import type { Assessment } from '../core/assessment';
import type { Verdict } from '../core/verdict';

export const EXCLUSIONS = {
  inconclusive: 'no result',
  modelled: 'a model, not a test',
  staged: 'the stage granted or emulated it',
  defence: "stopped by the site's own fix",
  notBrowser: 'not for a browser to stop',
};
export type Exclusion = keyof typeof EXCLUSIONS;

/** Why a verdict says nothing about the browser, if it does not. */
export function exclusionOf({ lab, outcome, by, basis, staged }: Verdict): Exclusion | undefined {
  if (basis === 'modelled' || basis === 'simulated') return 'modelled';
  if (outcome === 'inconclusive') return 'inconclusive';
  if (staged) return 'staged';
  if (outcome === 'blocked' && by !== 'browser') return 'defence';
  return checkOf(lab).browserCanStop ? undefined : 'notBrowser';
}

export interface Score {
  /** Of those that count. */
  blocked: number;
  counted: number;
  inconclusive: number;
  notScored: number;
}

export function scoreOf(verdicts: readonly Verdict[]): Score {
  const counted = verdicts.filter((verdict) => !exclusionOf(verdict));
  const inconclusive = verdicts.filter((verdict) => exclusionOf(verdict) === 'inconclusive').length;
  return {
    blocked: counted.filter(({ outcome }) => outcome === 'blocked').length,
    counted: counted.length,
    inconclusive,
    notScored: verdicts.length - counted.length - inconclusive,
  };
}

/** What the command line prints and the page downloads. */
export function assessmentDocument(assessment: Assessment): Assessment & { score: Score } {
  return { ...assessment, score: scoreOf(assessment.verdicts) };
}

export interface Row {
  check: Check;
  /** One place for each assessment. */
  verdicts: (Verdict | undefined)[];
}

/** Every check that any of these assessments ran, by area, in the catalog's order. */
export function areasOf(assessments: readonly Assessment[]): { area: string; rows: Row[] }[] {
  const ran = assessments.flatMap(({ verdicts }) => verdicts.map(({ lab }) => lab));
  const rows = [...new Set([...CHECKS.map(({ id }) => id), ...ran])]
    .filter((id) => ran.includes(id))
    .map((id) => ({
      check: checkOf(id),
      verdicts: assessments.map(({ verdicts }) => verdicts.find(({ lab }) => lab === id)),
    }));
  return [...new Set(rows.map(({ check }) => check.area))].map((area) => ({
    area,
    rows: rows.filter(({ check }) => check.area === area),
  }));
}
