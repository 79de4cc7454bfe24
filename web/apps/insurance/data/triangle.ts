import { sum } from 'd3-array';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { slot } from '../../../kit/state/visitor';

export const BASES = ['Paid', 'Incurred'] as const;
export type Basis = (typeof BASES)[number];
export const SEGMENTS = ['Auto liability', 'General liability', 'Property'] as const;
export type Segment = (typeof SEGMENTS)[number];

/** Cumulative losses at each year end, in thousands of dollars. */
export interface AccidentYear extends Record<Basis, number[]> {
  year: number;
  premium: number;
}

export const AGES = times(9, (index) => 12 * (index + 1));
/** A segment's premium, and the share of what is still unpaid that is paid each year. */
const BOOKS: Record<Segment, [premium: number, pace: number]> = {
  'Auto liability': [48_000, 0.4],
  'General liability': [21_000, 0.28],
  Property: [36_000, 0.62],
};

export function triangleOf(segment: Segment): AccidentYear[] {
  const dice = seeded(`insurance ${segment}`);
  const [base, pace] = BOOKS[segment];
  return AGES.map((_, index) => {
    const premium = Math.round(base * 1.055 ** index);
    const ultimate = premium * dice.amount(0.58, 0.72);
    const row: AccidentYear = {
      year: new Date().getFullYear() - AGES.length + index,
      premium,
      Paid: [],
      Incurred: [],
    };
    let unpaid = ultimate;
    for (let age = 0; age < AGES.length - index; age += 1) {
      unpaid *= 1 - pace * dice.amount(0.9, 1.1);
      row.Paid.push(Math.round(ultimate - unpaid));
      row.Incurred.push(Math.round(ultimate - unpaid * dice.amount(0.42, 0.5)));
    }
    return row;
  });
}

/** The actuary's own factors, by segment and basis, and then by step. */
export const selections = slot<Record<string, Record<number, number>>>(
  'data',
  'insurance.factors',
  {},
);

export interface Projection {
  year: number;
  premium: number;
  known: number;
  values: number[];
  paid: number;
  incurred: number;
  ultimate: number;
  ibnr: number;
}
export interface Ladder {
  averages: number[];
  selected: number[];
  toUltimate: number[];
  years: Projection[];
}

/** The chain ladder on volume-weighted factors. The last step is the tail, to what the oldest year has reported. */
export function chainLadder(
  rows: readonly AccidentYear[],
  basis: Basis,
  chosen: Record<number, number>,
): Ladder {
  const oldest = nth(rows, 0);
  const tail = nth(oldest.Incurred, -1) / nth(oldest[basis], -1);
  const averages = AGES.map((_, step) => {
    const seen = rows.map((row) => row[basis]).filter(({ length }) => length > step + 1);
    return seen.length > 0
      ? sum(seen, (row) => row[step + 1]) / sum(seen, (row) => row[step])
      : tail;
  });
  const selected = averages.map((average, step) => chosen[step] ?? average);
  const across = (from: number, to?: number): number =>
    selected.slice(from, to).reduce((product, factor) => product * factor, 1);
  const years = rows.map((row) => {
    const [known, latest, incurred] = [
      row[basis].length,
      nth(row[basis], -1),
      nth(row.Incurred, -1),
    ];
    const ultimate = Math.round(latest * across(known - 1));
    return {
      year: row.year,
      premium: row.premium,
      known,
      values: AGES.map((_, age) => row[basis][age] ?? latest * across(known - 1, age)),
      paid: nth(row.Paid, -1),
      incurred,
      ultimate,
      ibnr: ultimate - incurred,
    };
  });
  return { averages, selected, toUltimate: AGES.map((_, step) => across(step)), years };
}
