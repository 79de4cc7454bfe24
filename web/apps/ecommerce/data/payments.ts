import { sum } from 'd3-array';
import { day, onWorkday, type When } from '../../../kit/data/dates';
import { toCents } from '../../../kit/data/numbers';
import { times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_ORDERS, paidFor, type Order } from './orders';

export interface Transaction {
  id: string;
  orderId: string;
  at: When;
  type: 'Charge' | 'Refund';
  amount: number;
  fee: number;
}
export interface Payout {
  id: string;
  sent: When;
  transactionIds: string[];
}

const CARD_FEE = { rate: 0.029, fixed: 0.3 };

export const transactionsOf = (all: readonly Order[]): Transaction[] =>
  all.flatMap((order): Transaction[] => [
    ...order.refunds.map(({ at, amount }, index): Transaction => ({
      id: `${order.id}-R${index}`,
      orderId: order.id,
      at,
      type: 'Refund',
      amount: -amount,
      fee: 0,
    })),
    {
      id: order.id,
      orderId: order.id,
      at: order.placed,
      type: 'Charge',
      amount: paidFor(order),
      fee: toCents(paidFor(order) * CARD_FEE.rate + CARD_FEE.fixed),
    },
  ]);
export const settled = (rows: readonly Transaction[]): number =>
  toCents(sum(rows, ({ amount, fee }) => amount - fee));

const sentOn = (weeksAgo: number): When => onWorkday(day(-3 - weeksAgo * 7), -1);
const history = transactionsOf(SEEDED_ORDERS);
export const payouts = collection(
  'ecommerce.payouts',
  times(9, (week): Payout => {
    const [from, sent] = [sentOn(week + 1), sentOn(week)];
    return {
      id: `PAY-${188 - week}`,
      sent,
      transactionIds: history.filter(({ at }) => at >= from && at < sent).map(({ id }) => id),
    };
  }),
);
