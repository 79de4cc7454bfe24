import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';

export const ME = 'Diane Kowalski';

/** The most that a user may pay at once, hold in reserve on one exposure, and bind in premium. */
export interface Authority {
  payment: number;
  reserve: number;
  bind: number;
}
export interface User extends Authority {
  id: string;
  name: string;
  role: string;
  unit: string;
}

const ROWS: [
  name: string,
  role: string,
  unit: string,
  payment: number,
  reserve: number,
  bind: number,
][] = [
  [ME, 'Senior Adjuster', 'Complex Claims', 25_000, 100_000, 30_000],
  ['Marcus Oduya', 'Adjuster II', 'Auto Claims', 15_000, 50_000, 0],
  ['Phoebe Roth', 'Adjuster II', 'Property Claims', 15_000, 50_000, 0],
  ['Tom Lindqvist', 'Adjuster I', 'Fast Track', 5_000, 20_000, 0],
  ['Celeste Marchand', 'Claims Manager', 'Complex Claims', 250_000, 1_000_000, 0],
  ['Ray Kowalski', 'SIU Investigator', 'Special Investigations', 0, 25_000, 0],
  ['Helen Asante', 'Chief Underwriter', 'Commercial Lines', 0, 0, 250_000],
  ['Joon Park', 'Underwriter', 'Commercial Lines', 0, 0, 40_000],
];

export const users = collection<User>(
  'insurance.users',
  ROWS.map(([name, role, unit, payment, reserve, bind], index) => ({
    id: `U-${101 + index}`,
    name,
    role,
    unit,
    payment,
    reserve,
    bind,
  })),
);
export const ADJUSTERS = ROWS.slice(0, 4).map(([name]) => name);
export const myLimit = (kind: keyof Authority): number => users.find('U-101')?.[kind] ?? 0;

export const rules = slot('data', 'insurance.rules', {
  referAt: 55,
  holdOnSiu: true,
  showLater: true,
});
