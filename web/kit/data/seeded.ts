export interface Dice {
  /** A whole number, both ends included. */
  between: (low: number, high: number) => number;
  pick: <T>(items: readonly T[]) => T;
  digits: (length: number) => string;
}

/** The same seed gives every visitor the same made-up records. */
export function seeded(seed: number): Dice {
  let state = seed;
  const between = (low: number, high: number): number => {
    // The Park-Miller generator.
    state = (state * 48_271) % 2_147_483_647;
    return low + Math.floor((state / 2_147_483_647) * (high - low + 1));
  };
  return {
    between,
    pick: <T>(items: readonly T[]): T => items[between(0, items.length - 1)] as T,
    digits: (length) => Array.from({ length }, () => between(0, 9)).join(''),
  };
}

/** Demo data is dated from today, so that it never looks stale. */
export function daysAgo(days: number, hour = 0, minute = 0): Date {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() - days, hour, minute);
}
