import { sum } from 'd3-array';
import { at, day, daysFromToday, plusDays, type When } from '../../../kit/data/dates';
import { toCents } from '../../../kit/data/numbers';
import { people } from '../../../kit/data/people';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { customers, usualVendors } from './parties';
import { SEEDED_POLICIES, policies, type Policy } from './policies';
import { ADJUSTERS, ME } from './staff';

const firstInsuredOf = ({ customerId }: Policy): string =>
  customers.findSeed(customerId)?.name ?? '';

/** A reserve's amount is the change that it made, and may be negative. */
export interface Transaction {
  at: When;
  kind: 'Reserve' | 'Payment';
  coverage: string;
  amount: number;
  payee: string;
  by: string;
}
export interface Note {
  at: When;
  by: string;
  topic: string;
  text: string;
}
export interface Claim {
  id: string;
  policyId: string;
  lossDate: When;
  reported: When;
  cause: string;
  description: string;
  adjuster: string;
  status: 'Open' | 'Closed' | 'In SIU';
  claimant: string;
  phone: string;
  vendors: string[];
  officialReport: boolean;
  /** The coverages that the loss calls on. */
  exposures: string[];
  ledger: Transaction[];
  notes: Note[];
  /** Fraud indicators that have been looked into and explained. */
  cleared: string[];
}

const AUTO_LOSSES: [cause: string, description: string][] = [
  [
    'Rear-end collision',
    'Insured vehicle struck the car ahead in slowing traffic. The other driver reports neck and back pain.',
  ],
  [
    'Intersection collision',
    'Insured vehicle was turning left on a yellow light and met oncoming traffic. Both were towed.',
  ],
  [
    'Sideswipe',
    'Contact while changing lanes on the interstate. Each driver says that the other drifted.',
  ],
];
const PROPERTY_LOSSES: [cause: string, description: string][] = [
  [
    'Water damage',
    'A supply line failed overnight and soaked the floors, drywall and contents below.',
  ],
  ['Wind and hail', 'A storm lifted roofing on the west slope, and rain came in over two rooms.'],
  ['Fire', 'An electrical fault started a fire in a utility room, with smoke damage throughout.'],
];
export const CAUSES = [...AUTO_LOSSES, ...PROPERTY_LOSSES].map(([cause]) => cause);

/** The places of the claims that share a phone and vendors, as a staged-accident ring would. */
const RING = [4, 11, 16, 23];
const dice = seeded('insurance claims');
const CLAIMANTS = people(dice, 48);

function seededClaim(index: number): Claim {
  // A stride of 13 reaches every line and agency, and no policy twice.
  const policy = nth(SEEDED_POLICIES, index * 13);
  const [auto, staged, story] = [policy.line.endsWith('Auto'), RING.includes(index), index === 0];
  const [cause, description] = nth(auto ? AUTO_LOSSES : PROPERTY_LOSSES, index);
  const age = -daysFromToday(policy.starts);
  const lossDate = story
    ? day(-19)
    : plusDays(
        policy.starts,
        index % 12 === 4 || index % 9 === 7 ? dice.between(6, 26) : dice.between(31, age - 36),
      );
  const reported = plusDays(lossDate, index % 7 === 4 ? dice.between(16, 23) : dice.between(0, 3));
  const adjuster = index % 5 === 0 ? ME : dice.pick(ADJUSTERS);
  const closed = !staged && index % 5 === 3;
  const vendors = staged
    ? ['Quickline Collision', 'Apexa Spine Clinic', 'Sable & Crowe LLP']
    : (auto ? (['Body shop', 'Medical'] as const) : (['Restoration'] as const)).map((trade) =>
        dice.pick(usualVendors(trade)),
      );
  if (!staged && index % 4 === 3) vendors.push(dice.pick(usualVendors('Legal')));
  const exposures = policy.coverages.slice(0, story ? 3 : 2).map(({ name }) => name);
  const ledger = exposures.flatMap((coverage, place): Transaction[] => {
    const reserve = story
      ? nth([14_000, 45_000, 9_500], place)
      : dice.between(8, policy.issuedAt > 5000 ? 310 : 32) * 100;
    const paid = story
      ? nth([6_200, 3_150, 0], place)
      : closed
        ? reserve
        : Math.round(reserve * dice.amount(0.1, 0.6));
    const entry = { coverage, by: adjuster };
    return [
      {
        ...entry,
        at: at(plusDays(reported, 1), 9, 10 + place * 7),
        kind: 'Reserve' as const,
        amount: reserve,
        payee: '',
      },
      {
        ...entry,
        at: at(plusDays(reported, 7 + place * 2), 14, 25),
        kind: 'Payment' as const,
        amount: paid,
        payee: auto || place === 0 ? nth(vendors, place) : firstInsuredOf(policy),
      },
    ].filter(({ amount }) => amount > 0);
  });
  const other = nth(CLAIMANTS, index);
  const note = (days: number, topic: string, text: string): Note => ({
    at: at(plusDays(reported, days), 11, 5 + days),
    by: adjuster,
    topic,
    text,
  });
  return {
    id: `CLM-${70_101 + index}`,
    policyId: policy.id,
    lossDate,
    reported,
    cause,
    description,
    adjuster,
    vendors,
    exposures,
    ledger,
    status: closed ? 'Closed' : index === RING.at(-1) ? 'In SIU' : 'Open',
    claimant: story ? 'Victor Amadi' : auto ? other.name : firstInsuredOf(policy),
    phone: staged ? '(312) 555-0166' : other.phone,
    officialReport: story || (!staged && dice.chance(0.7)),
    cleared: [],
    notes: [
      note(
        1,
        'Coverage',
        `${policy.line} policy was in force on the date of loss. No exclusion applies.`,
      ),
      note(
        5,
        'Investigation',
        `Took a recorded statement. ${nth(vendors, 0)} has inspected and sent an estimate with photos.`,
      ),
    ],
  };
}

export const claims = collection('insurance.claims', times(CLAIMANTS.length, seededClaim));

export const policyOf = ({ policyId }: Claim): Policy | undefined => policies.find(policyId);
export const isOpen = ({ status }: Claim): boolean => status !== 'Closed';

function totalOf({ ledger }: Claim, kind: Transaction['kind'], coverage?: string): number {
  return toCents(
    sum(ledger, (each) =>
      each.kind === kind && (!coverage || each.coverage === coverage) ? each.amount : 0,
    ),
  );
}
export const paidOn = (claim: Claim, coverage?: string): number =>
  totalOf(claim, 'Payment', coverage);
export const outstandingOn = (claim: Claim, coverage?: string): number =>
  toCents(totalOf(claim, 'Reserve', coverage) - paidOn(claim, coverage));
export const incurredOn = (claim: Claim, coverage?: string): number =>
  toCents(paidOn(claim, coverage) + outstandingOn(claim, coverage));
export const incurredIn = (rows: readonly Claim[]): number =>
  sum(rows, (claim) => incurredOn(claim));
export const limitOn = (claim: Claim, coverage: string): number =>
  policyOf(claim)?.coverages.find(({ name }) => name === coverage)?.limit ?? 0;

export function claimsAgainst(book: readonly Policy[], all: readonly Claim[]): Claim[] {
  const ids = new Set(book.map(({ id }) => id));
  return all.filter(({ policyId }) => ids.has(policyId));
}
