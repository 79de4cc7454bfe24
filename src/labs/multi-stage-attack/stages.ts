export const STAGES = ['lure', 'script', 'session', 'export'] as const;
export type Stage = (typeof STAGES)[number];

export interface Progress {
  /** How many stages have happened. */
  passed: number;
  /** Why the next one did not. */
  stopped?: string;
}
