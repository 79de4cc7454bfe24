import { sum } from 'd3-array';
import { day, workday, type When } from '../../../kit/data/dates';
import { money, toCents, wholeMoney } from '../../../kit/data/numbers';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { hcps } from './customers';
import { policy } from './team';

export const NATURES = [
  'Food and beverage',
  'Speaker fee',
  'Consulting fee',
  'Travel and lodging',
  'Education',
];
export interface Transfer {
  id: string;
  hcpId: string;
  territory: string;
  on: When;
  nature: string;
  amount: number;
}
export interface Speaker {
  id: string;
  territory: string;
  fee: number;
  trained: boolean;
}
export interface Program {
  id: string;
  hcpId: string;
  territory: string;
  topic: string;
  on: When;
  seats: number;
}

export const TOPICS = [
  'Choosing the right patient',
  'Reading the pivotal data',
  'Managing safety in practice',
  'Case-based roundtable',
];

const dice = seeded('pharma spend');
/** A speaker has the id of their HCP record. */
export const speakers = collection<Speaker>(
  'pharma.speakers',
  times(8, (index) => {
    const { id, territory } = nth(hcps.seed, index * 5);
    return { id, territory, fee: nth([3500, 2750, 2000], index), trained: index !== 5 };
  }),
);

export const programs = collection<Program>(
  'pharma.programs',
  speakers.seed
    .filter(({ trained }) => trained)
    .flatMap(({ id, territory }, index) =>
      times(nth([6, 5, 4, 7, 3, 2, 4], index), (turn) => ({
        id: `PRG-${600 + index * 10 + turn}`,
        hcpId: id,
        territory,
        topic: nth(TOPICS, index + turn),
        on: workday(3 + index * 4 - turn * 36),
        seats: dice.between(8, 24),
      })),
    ),
);

export const transfers = collection<Transfer>(
  'pharma.transfers',
  [
    // A fee counts from the day of its booking.
    ...programs.seed.map(({ hcpId, territory, on }, index) => ({
      hcpId,
      territory,
      on: on < day() ? on : workday(-2 - (index % 17)),
      nature: 'Speaker fee',
      amount: speakers.findSeed(hcpId)?.fee ?? 0,
    })),
    ...times(48, (index) => {
      const { id, territory } = nth(hcps.seed, 1 + ((index * 7) % 63));
      const nature = nth(
        [
          'Food and beverage',
          'Consulting fee',
          'Food and beverage',
          'Travel and lodging',
          'Education',
        ],
        index,
      );
      const amount =
        nature === 'Consulting fee'
          ? 250 * dice.between(4, 16)
          : nature === 'Travel and lodging'
            ? dice.amount(280, 1400)
            : dice.amount(14, 118);
      return { hcpId: id, territory, on: day(-dice.between(1, 300)), nature, amount };
    }),
  ].map((transfer, index) => ({ ...transfer, id: `TOV-${9001 + index}` })),
);

export const spentOn = (id: string, rows: readonly Transfer[]): number =>
  toCents(sum(rows, ({ hcpId, amount }) => (hcpId === id ? amount : 0)));

export function addTransfer({
  hcpId,
  nature,
  amount,
}: Pick<Transfer, 'hcpId' | 'nature' | 'amount'>): string | void {
  const [hcp, { annualCap, mealCap }] = [hcps.find(hcpId), policy.get()];
  if (!hcp) return 'Choose a recipient.';
  if (nature === 'Food and beverage' && amount > mealCap)
    return `A meal cannot cost more than ${money(mealCap)}.`;
  const room = toCents(Math.max(0, annualCap - spentOn(hcpId, transfers.all())));
  if (amount > room)
    return `${hcp.name} has ${money(room)} left under the ${wholeMoney(annualCap)} annual cap.`;
  transfers.add({ hcpId, nature, amount: toCents(amount), territory: hcp.territory, on: day() });
}
