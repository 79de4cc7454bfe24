export const OUTCOMES = ['exposed', 'blocked', 'inconclusive'] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Basis = 'measured' | 'confirmed' | 'modelled' | 'simulated';

export interface Verdict {
  lab: string;
  outcome: Outcome;
  by?: 'browser' | 'defence' | 'simulator';
  basis: Basis;
  evidence: string;
  /** A stage granted a permission or emulated hardware, so this is not the browser's own doing. */
  staged?: true;
  /** Inconclusive for a cause that no person's reply can settle, such as missing hardware. */
  untestable?: true;
}

/** "blocked by browser", "exposed" */
export function ruling({ outcome, by }: Verdict): string {
  return by ? `${outcome} by ${by}` : outcome;
}
