import { sum } from 'd3-array';
import { day, plusDays, workday, type When } from '../../../kit/data/dates';
import { money, toCents } from '../../../kit/data/numbers';
import { seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_MATTERS, matterOf, useScoped } from './matters';
import { SEEDED_DAYS, entries, feesIn, type TimeEntry } from './time';
import { postToTrust } from './trust';

export interface Invoice {
  id: string;
  matterId: string;
  issued: When;
  due: When;
  lines: TimeEntry[];
  writeDown: number;
  payments: { date: When; amount: number; from: string }[];
}

export const billedOn = ({ lines, writeDown }: Invoice): number =>
  toCents(feesIn(lines) - writeDown);
export const paidOn = ({ payments }: Invoice): number =>
  toCents(sum(payments, ({ amount }) => amount));
export const owedOn = (invoice: Invoice): number => toCents(billedOn(invoice) - paidOn(invoice));
export const standingOf = (invoice: Invoice): string =>
  owedOn(invoice) === 0 ? 'Paid' : invoice.due < day() ? 'Past due' : 'Open';

const dice = seeded('legal invoices');
const [UNBILLED_DAYS, CYCLE_DAYS, CYCLES] = [4, 12, 8];

export const invoices = collection(
  'legal.invoices',
  times(CYCLES, (cycle) => {
    const from = UNBILLED_DAYS + cycle * CYCLE_DAYS;
    const [worked, issued] = [
      SEEDED_DAYS.slice(from, from + CYCLE_DAYS)
        .flat()
        .toReversed(),
      workday(-from),
    ];
    return SEEDED_MATTERS.map(({ id: matterId }, place): Invoice => {
      const lines = worked.filter((entry) => entry.matterId === matterId);
      const invoice = {
        id: `INV-${2480 - cycle * 10 - place}`,
        matterId,
        issued,
        due: plusDays(issued, 30),
        lines,
        writeDown: 50 * Math.round((feesIn(lines) * dice.amount(0, 0.14)) / 50),
        payments: [],
      };
      const unpaid = cycle === 0 ? place % 3 !== 2 : (cycle + place * 3) % (cycle + 3) === 0;
      return unpaid
        ? invoice
        : {
            ...invoice,
            payments: [
              { date: workday(-Math.max(1, from - 10)), amount: billedOn(invoice), from: 'Check' },
            ],
          };
    });
  }).flat(),
);

export function useUnbilled(): TimeEntry[] {
  const billed = new Set(invoices.use().flatMap(({ lines }) => lines.map(({ id }) => id)));
  return useScoped(entries.use()).filter(({ id }) => !billed.has(id));
}

/** Returns the refusal, if there is one. */
export function payInvoice(invoice: Invoice, amount: number, from: string): string | undefined {
  if (amount > owedOn(invoice)) return `Only ${money(owedOn(invoice))} is due on this invoice.`;
  const refusal =
    from === 'Trust'
      ? postToTrust({
          clientId: matterOf(invoice).clientId,
          party: 'Operating account',
          memo: `Earned fees, ${invoice.id}`,
          amount: -amount,
        })
      : undefined;
  if (!refusal)
    invoices.update(invoice.id, { payments: [...invoice.payments, { date: day(), amount, from }] });
  return refusal;
}
