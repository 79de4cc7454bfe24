export const OUTCOMES = ['exposed', 'blocked', 'inconclusive'] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Basis = 'measured' | 'confirmed' | 'modelled' | 'simulated';

export interface Verdict {
  lab: string;
  outcome: Outcome;
  by?: 'browser' | 'defence' | 'simulator';
  basis: Basis;
  evidence: string;
}

/** "blocked by browser", "exposed" */
export function ruling({ outcome, by }: Verdict): string {
  return by ? `${outcome} by ${by}` : outcome;
}
