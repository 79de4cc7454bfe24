import { sum } from 'd3-array';
import { day, daysFromToday, numericDate, plusDays, type When } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_AGENTS, SEEDED_CUSTOMERS, customers } from './parties';

export interface Coverage {
  name: string;
  limit: number;
  deductible: number;
  premium: number;
}
export interface Endorsement {
  effective: When;
  change: string;
  charge: number;
}
export interface Policy {
  id: string;
  customerId: string;
  agentId: string;
  line: Line;
  starts: When;
  risk: string;
  coverages: Coverage[];
  /** The premium on the day of issue, before any endorsement. */
  issuedAt: number;
  endorsements: Endorsement[];
}

type Terms = [name: string, limit: number, deductible: number, premium: number];
const PRODUCTS = {
  'Personal Auto': [
    ['Collision', 40_000, 500, 720],
    ['Bodily Injury', 250_000, 0, 840],
    ['Property Damage', 100_000, 0, 410],
    ['Medical Payments', 10_000, 0, 90],
    ['Uninsured Motorist', 250_000, 0, 160],
  ],
  Homeowners: [
    ['Dwelling', 480_000, 2_500, 1_900],
    ['Personal Property', 240_000, 2_500, 420],
    ['Loss of Use', 96_000, 0, 130],
    ['Personal Liability', 300_000, 0, 180],
  ],
  Businessowners: [
    ['Building', 1_400_000, 5_000, 7_800],
    ['Business Property', 450_000, 5_000, 2_900],
    ['Business Income', 300_000, 0, 1_600],
    ['General Liability', 1_000_000, 0, 4_200],
  ],
  'Commercial Auto': [
    ['Collision', 90_000, 1_000, 4_600],
    ['Bodily Injury', 1_000_000, 0, 9_800],
    ['Property Damage', 500_000, 0, 3_100],
    ['Cargo', 50_000, 1_000, 1_200],
  ],
} satisfies Record<string, Terms[]>;
export type Line = keyof typeof PRODUCTS;
export const LINES = Object.keys(PRODUCTS) as Line[];

const RISKS: Record<Line, string[]> = {
  'Personal Auto': [
    'Four-door sedan, commuting 12 miles',
    'Midsize SUV, pleasure use',
    'Crew-cab pickup, garaged',
  ],
  Homeowners: ['Two-story frame dwelling, asphalt roof', 'Brick ranch, finished basement'],
  Businessowners: [
    'Joisted masonry, sprinklered, owner occupied',
    'Non-combustible, central station alarm',
  ],
  'Commercial Auto': ['Four cargo vans, 50-mile radius', 'Three box trucks, local delivery'],
};
const TERM_DAYS = 365;
/** Doubling a limit costs less than double, since few losses reach the top of it. */
const LIMIT_CURVE = 0.6;

const dice = seeded('insurance policies');
export const SEEDED_POLICIES: Policy[] = SEEDED_CUSTOMERS.flatMap(({ id }, place) =>
  [0, 1].map((second) => {
    const index = place * 2 + second;
    const line = nth(LINES, index);
    // The first is one car, as the story's claim is. Most other households insure two.
    const factor =
      index === 0 ? 1 : line === 'Personal Auto' ? dice.amount(1.3, 2.2) : dice.amount(0.7, 1.4);
    const coverages = PRODUCTS[line].map(([name, limit, deductible, premium]) => ({
      name,
      limit,
      deductible,
      premium: Math.round(premium * factor),
    }));
    return {
      id: `POL-${440_101 + index}`,
      customerId: id,
      agentId: nth(SEEDED_AGENTS, Math.floor(place / 2)).id,
      line,
      starts: day(index === 0 ? -146 : -dice.between(70, 340)),
      risk: nth(RISKS[line], Math.floor(index / 4)),
      coverages,
      issuedAt: sum(coverages, ({ premium }) => premium),
      endorsements: [],
    };
  }),
);
export const policies = collection('insurance.policies', SEEDED_POLICIES);

export const expiryOf = ({ starts }: Policy): When => plusDays(starts, TERM_DAYS);
export const writtenOf = ({ issuedAt, endorsements }: Policy): number =>
  issuedAt + sum(endorsements, ({ charge }) => charge);
export const insuredOf = (policy: Policy | undefined): string =>
  customers.find(policy?.customerId)?.name ?? '';

export function outsideTerm(policy: Policy, when: When): string | undefined {
  if (when >= policy.starts && when < expiryOf(policy)) return undefined;
  return `${policy.id} is in force only from ${numericDate(policy.starts)} to ${numericDate(expiryOf(policy))}.`;
}

export interface LimitChange {
  coverage: string;
  limit: number;
  effective: When;
}

/** The coverage's new annual premium, and the difference over the days that are left. */
export function priceChange(
  policy: Policy,
  { coverage, limit, effective }: LimitChange,
): { premium: number; charge: number; days: number } | undefined {
  const old = policy.coverages.find(({ name }) => name === coverage);
  if (!old || limit <= 0 || outsideTerm(policy, effective)) return undefined;
  const premium = Math.round(old.premium * (limit / old.limit) ** LIMIT_CURVE);
  const days = daysFromToday(expiryOf(policy)) - daysFromToday(effective);
  return { premium, days, charge: Math.round(((premium - old.premium) * days) / TERM_DAYS) };
}

export function endorse(policy: Policy, change: LimitChange): string | void {
  const { coverage, limit, effective } = change;
  const price = priceChange(policy, change);
  if (!price) return outsideTerm(policy, effective) ?? 'Choose a coverage of this policy.';
  if (policy.coverages.some((each) => each.name === coverage && each.limit === limit))
    return `The ${coverage} limit is already ${wholeMoney(limit)}.`;
  policies.update(policy.id, {
    coverages: policy.coverages.map((each) =>
      each.name === coverage ? { ...each, limit, premium: price.premium } : each,
    ),
    endorsements: [
      ...policy.endorsements,
      {
        effective,
        charge: price.charge,
        change: `${coverage} limit changed to ${wholeMoney(limit)}`,
      },
    ],
  });
}
