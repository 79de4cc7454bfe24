import { sum } from 'd3-array';
import { day, workday, type When } from '../../../kit/data/dates';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_ACCOUNTS } from './accounts';

export const STAGES = {
  Qualification: {
    probability: 0.1,
    category: 'Pipeline',
    guidance: 'Confirm the budget, who signs, and why this has to happen now.',
  },
  Discovery: {
    probability: 0.25,
    category: 'Pipeline',
    guidance: 'Map the current process, and agree what success looks like in numbers.',
  },
  Proposal: {
    probability: 0.5,
    category: 'Best Case',
    guidance: 'Present the quote to the economic buyer. Start the security review.',
  },
  Negotiation: {
    probability: 0.8,
    category: 'Commit',
    guidance: 'Settle the redlines. A discount over 20% needs the deal desk.',
  },
  'Closed Won': {
    probability: 1,
    category: 'Closed',
    guidance: 'Send the order form to billing, and book the kickoff.',
  },
  'Closed Lost': {
    probability: 0,
    category: 'Omitted',
    guidance: 'Record why, and set a task to call again in six months.',
  },
};
export type Stage = keyof typeof STAGES;
const STAGE_NAMES = Object.keys(STAGES) as Stage[];
/** The way to a sale. */
export const PATH = STAGE_NAMES.slice(0, -1);

export const PRICE_BOOK: Record<string, number> = {
  'Platform license, per seat': 540,
  'Analytics add-on, per seat': 180,
  'Premier support': 24_000,
  'Implementation, per day': 1900,
};
export const SOURCES = ['Web', 'Trade show', 'Webinar', 'Partner referral', 'Outbound'];

export interface Line {
  product: string;
  quantity: number;
  price: number;
}
export interface Opportunity {
  id: string;
  accountId: string;
  name: string;
  stage: Stage;
  closes: When;
  owner: string;
  source: string;
  nextStep: string;
  lines: Line[];
}

export const lineOf = (product: string, quantity: number): Line => ({
  product,
  quantity,
  price: PRICE_BOOK[product] ?? 0,
});
export const seatsOf = (quantity: number): Line => lineOf('Platform license, per seat', quantity);
export const amountOf = ({ lines }: Opportunity): number =>
  sum(lines, ({ quantity, price }) => quantity * price);
export const weightedOf = (deal: Opportunity): number =>
  amountOf(deal) * STAGES[deal.stage].probability;
export const isOpen = ({ stage }: Opportunity): boolean => !stage.startsWith('Closed');
export const isWon = ({ stage }: Opportunity): boolean => stage === 'Closed Won';

const DEALS = [
  'Platform rollout',
  'Renewal and uplift',
  'Analytics expansion',
  'Field team seats',
  'Second site',
];
const NEXT_STEPS: Partial<Record<Stage, string[]>> = {
  Qualification: ['Confirm budget with finance', 'Book an intro with the sponsor'],
  Discovery: ['Run the process workshop', 'Collect usage figures from IT'],
  Proposal: ['Walk through the quote', 'Return the security questionnaire'],
  Negotiation: ['Legal to return redlines', 'Get the order form signed'],
};
const MIX: Stage[] = [
  'Proposal',
  'Closed Won',
  'Discovery',
  'Negotiation',
  'Qualification',
  'Closed Won',
  'Discovery',
  'Closed Won',
  'Proposal',
  'Closed Lost',
  'Qualification',
];

const dice = seeded('crm opportunities');
export const SEEDED_OPPORTUNITIES = times(60, (index): Opportunity => {
  const account = nth(SEEDED_ACCOUNTS, index);
  const stage = nth(MIX, index);
  const seats = dice.between(6, 44) * 10;
  const ahead = (3 - PATH.indexOf(stage)) * 14 + dice.between(2, 16);
  return {
    id: `O-${3001 + index}`,
    accountId: account.id,
    owner: account.owner,
    stage,
    name: `${account.name.split(' ')[0]}: ${nth(DEALS, index)}`,
    closes: workday(stage.startsWith('Closed') ? -dice.between(1, 58) : ahead),
    source: dice.pick(SOURCES),
    nextStep: dice.pick(NEXT_STEPS[stage] ?? ['']),
    lines: [
      seatsOf(seats),
      ...(dice.chance(0.5) ? [lineOf('Analytics add-on, per seat', seats)] : []),
      ...(dice.chance(0.4) ? [lineOf('Premier support', 1)] : []),
      lineOf('Implementation, per day', dice.between(4, 18)),
    ],
  };
});

export const opportunities = collection('crm.opportunities', SEEDED_OPPORTUNITIES);

/** A deal closes on the day that it is marked closed. */
export function moveTo({ id }: Opportunity, stage: Stage): void {
  opportunities.update(id, stage.startsWith('Closed') ? { stage, closes: day() } : { stage });
}
