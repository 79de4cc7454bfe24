/** Each is far above what a real talk needs; the shipped tour has a few dozen steps. */
export const LIMITS = {
  /** A scenario together with everything it includes. */
  bytes: 1024 * 1024,
  steps: 5000,
  /** YAML values once aliases are expanded. */
  values: 100_000,
  depth: 30,
  includeDepth: 20,
  /** One piece of text once variables are filled in. */
  characters: 10_000,
  waitMs: 10 * 60_000,
} as const;
