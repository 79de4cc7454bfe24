import { day, workday, type When } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { address, domainOf } from '../../../kit/data/people';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_AGENTS, customers } from './parties';
import { policies } from './policies';
import { myLimit } from './staff';

export const FACTORS = {
  Construction: {
    Frame: 1.35,
    'Joisted masonry': 1,
    'Non-combustible': 0.85,
    'Fire resistive': 0.68,
  },
  Protection: { 'Class 1-3': 0.9, 'Class 4-6': 1, 'Class 7-8': 1.22, 'Class 9-10': 1.6 },
  Sprinklers: { Full: 0.75, Partial: 0.92, None: 1 },
  Deductible: { '$1,000': 1.08, '$2,500': 1, '$5,000': 0.93, '$10,000': 0.86 },
  Schedule: { '15% credit': 0.85, '5% credit': 0.95, None: 1, '10% debit': 1.1, '25% debit': 1.25 },
};
export type Factor = keyof typeof FACTORS;
export const FACTOR_NAMES = Object.keys(FACTORS) as Factor[];

export interface Submission {
  id: string;
  name: string;
  occupancy: string;
  agentId: string;
  effective: When;
  value: number;
  /** For each $100 of insured value. */
  rate: number;
  losses: number;
  choices: Record<Factor, string>;
  status: 'In review' | 'Bound' | 'Declined';
  /** The policy's number, or the reason for declining. */
  outcome: string;
}

const ROWS: [name: string, occupancy: string, value: number, rate: number, losses: number][] = [
  ['Copperkettle Brewing', 'Brewery with taproom', 2_400_000, 0.62, 1],
  ['Harlow Cold Storage', 'Refrigerated warehouse', 9_800_000, 0.54, 0],
  ['Tinder & Ash Grill', 'Restaurant, solid fuel', 1_150_000, 1.18, 3],
  ['Pinegate Veterinary', 'Animal hospital', 1_700_000, 0.41, 0],
  ['Marrow Lane Apartments', 'Apartments, 36 units', 5_600_000, 0.47, 2],
  ['Brightloom Textiles', 'Light manufacturing', 3_900_000, 0.71, 1],
  ['Sorrel Street Books', 'Retail store', 680_000, 0.44, 0],
  ['Axlewright Garage', 'Auto repair', 1_250_000, 0.83, 1],
  ['Larchmont Day School', 'Private school', 4_300_000, 0.36, 0],
  ['Foxglove Florists', 'Retail with greenhouse', 540_000, 0.58, 0],
];

export const submissions = collection<Submission>(
  'insurance.submissions',
  ROWS.map(([name, occupancy, value, rate, losses], index) => ({
    id: `SUB-${8801 + index}`,
    name,
    occupancy,
    value,
    rate,
    losses,
    agentId: nth(SEEDED_AGENTS, index).id,
    effective: workday(4 + index * 2),
    status: 'In review',
    outcome: '',
    choices: {
      Construction: nth(Object.keys(FACTORS.Construction), index + 1),
      Protection: nth(Object.keys(FACTORS.Protection), (index + 1) % 3),
      Sprinklers: nth(Object.keys(FACTORS.Sprinklers), index),
      Deductible: '$2,500',
      Schedule: 'None',
    },
  })),
);

export interface Step {
  id: string;
  factor: number;
  premium: number;
}

/** Each step of the rating, with the premium so far. */
export function worksheetOf({ value, rate, losses, choices }: Submission): Step[] {
  let premium = (value / 100) * rate;
  const factors: [string, number][] = [
    ['Base premium', 1],
    ['Loss experience', 0.95 + 0.1 * losses],
    ...FACTOR_NAMES.map((name): [string, number] => [
      name,
      (FACTORS[name] as Record<string, number>)[choices[name]] ?? 1,
    ]),
  ];
  return factors.map(([id, factor]) => {
    premium = Math.round(premium * factor);
    return { id, factor, premium };
  });
}
export const premiumOf = (submission: Submission): number =>
  nth(worksheetOf(submission), -1).premium;

/** Each guideline, and whether the risk meets it. */
export function guidelinesOf(submission: Submission): [rule: string, met: boolean][] {
  const { losses, value, choices } = submission;
  return [
    [
      `Premium within your authority of ${wholeMoney(myLimit('bind'))}`,
      premiumOf(submission) <= myLimit('bind'),
    ],
    ['No more than two losses in five years', losses <= 2],
    [
      'Sprinklers where the value is over $3,000,000',
      value <= 3_000_000 || choices.Sprinklers !== 'None',
    ],
    [
      'No frame building in protection class 9-10',
      choices.Construction !== 'Frame' || choices.Protection !== 'Class 9-10',
    ],
  ];
}

export function bind(submission: Submission, starts: When): string | void {
  const unmet = guidelinesOf(submission).find(([, met]) => !met);
  if (unmet) return `This risk cannot be bound, since it fails a guideline: ${unmet[0]}.`;
  if (starts < day()) return 'Coverage cannot be backdated.';
  const { id, name, agentId, occupancy, value, choices } = submission;
  const premium = premiumOf(submission);
  const customer = customers.add({
    name,
    kind: 'Commercial',
    email: `office@${domainOf(name)}`,
    since: day(),
    ...address(seeded(id)),
  });
  const policy = policies.add({
    customerId: customer.id,
    agentId,
    line: 'Businessowners',
    starts,
    risk: `${occupancy}, ${choices.Construction.toLowerCase()}`,
    issuedAt: premium,
    endorsements: [],
    coverages: [
      {
        name: 'Building and Contents',
        limit: value,
        deductible: Number(choices.Deductible.replace(/\D/g, '')),
        premium,
      },
    ],
  });
  submissions.update(id, { status: 'Bound', outcome: policy.id, effective: starts });
}
