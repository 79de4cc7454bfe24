export interface Dice {
  /** A whole number, both ends included. */
  between: (low: number, high: number) => number;
  /** An amount to two decimal places. */
  amount: (low: number, high: number) => number;
  chance: (probability: number) => boolean;
  pick: <T>(items: readonly T[]) => T;
  /** That many different items. */
  some: <T>(items: readonly T[], count: number) => T[];
  digits: (length: number) => string;
}

const MODULUS = 2_147_483_647;

export function hashOf(text: string): number {
  return text.split('').reduce((hash, unit) => (hash * 131 + unit.charCodeAt(0)) % MODULUS, 7);
}

/** The same seed gives every visitor the same made-up records. A record's id makes a good one. */
export function seeded(seed: number | string): Dice {
  // Squaring keeps neighbouring ids from starting on neighbouring numbers.
  let state =
    typeof seed === 'number' ? seed : Number(BigInt(hashOf(seed)) ** 2n % BigInt(MODULUS)) || 1;
  const next = (): number => {
    // The Park-Miller generator.
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  };
  const between = (low: number, high: number): number =>
    low + Math.floor(next() * (high - low + 1));
  return {
    between,
    amount: (low, high) => between(Math.round(low * 100), Math.round(high * 100)) / 100,
    chance: (probability) => next() < probability,
    pick: <T>(items: readonly T[]): T => items[between(0, items.length - 1)] as T,
    some: (items, count) =>
      items
        .map((item) => ({ item, place: next() }))
        .toSorted((a, b) => a.place - b.place)
        .slice(0, count)
        .map(({ item }) => item),
    digits: (length) => Array.from({ length }, () => between(0, 9)).join(''),
  };
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Goes round the list, so any index has an item. */
export function nth<T>(items: readonly T[], index: number): T {
  return items.at(index % items.length) as T;
}
