import { sum } from 'd3-array';
import { day, workday, type When } from '../../../kit/data/dates';
import { money, toCents } from '../../../kit/data/numbers';
import { nth, seeded } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { slot } from '../../../kit/state/visitor';
import { SEEDED_CLIENTS, clientName } from './clients';

/** A disbursement's amount is negative. */
export interface TrustItem {
  id: string;
  clientId: string;
  date: When;
  party: string;
  memo: string;
  amount: number;
  cleared: boolean;
}

export const balanceOf = (items: readonly TrustItem[]): number =>
  toCents(sum(items, ({ amount }) => amount)) || 0;

const dice = seeded('legal trust');
const MOVEMENTS: [age: number, party: string, memo: string, low: number, high: number][] = [
  [112, '', 'Initial retainer', 10_000, 25_000],
  [104, 'Clerk of Court', 'Filing fee', -435, -405],
  [88, 'Swiftwrit Process', 'Service of process', -190, -85],
  [61, 'Verbatim Row Reporting', 'Deposition transcript', -2400, -900],
  [40, 'Halden Forensics', 'Expert retainer', -5500, -3000],
  [22, 'Alden Dispute Center', 'Mediator’s deposit', -1400, -800],
];

const SEEDED_ITEMS = SEEDED_CLIENTS.flatMap(({ id: clientId, name }, place) =>
  [
    ...MOVEMENTS.map(([age, party, memo, low, high]) => ({
      age: age + place,
      party: party || name,
      memo,
      amount: party ? dice.amount(low, high) : nth([40_000, high, low + 2000, 20_000], place),
    })),
    place % 3 === 0
      ? { age: 1 + place, party: name, memo: 'Retainer replenished', amount: 7500 }
      : {
          age: 1 + place,
          party: 'Copperplate Records',
          memo: 'Certified copies',
          amount: dice.amount(-60, -20),
        },
  ].map(({ age, ...item }, index): TrustItem => ({
    ...item,
    id: `TR-${500 + place * 10 + index}`,
    clientId,
    date: workday(-age),
    cleared: age > 3,
  })),
);

export const trustItems = collection('legal.trust', SEEDED_ITEMS);

/** The bank's own figure, which the books are reconciled against. */
export const statement = slot('data', 'legal.statement', {
  balance: balanceOf(SEEDED_ITEMS.filter(({ cleared }) => cleared)),
});

export const heldFor = (id: string): number =>
  balanceOf(trustItems.all().filter(({ clientId }) => clientId === id));

/** Returns the refusal if the client's own ledger cannot cover it, whatever the account holds. */
export function postToTrust(item: Omit<TrustItem, 'id' | 'date' | 'cleared'>): string | undefined {
  const held = heldFor(item.clientId);
  if (-item.amount > held)
    return `${clientName(item)} has only ${money(held)} in trust. One client’s funds cannot cover another’s.`;
  trustItems.add({ ...item, date: day(), cleared: false });
  return undefined;
}
