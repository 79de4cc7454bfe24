import { sum } from 'd3-array';
import { day, dayOf, type When } from '../../../kit/data/dates';
import { money, share, totalsBy, whole, type Total } from '../../../kit/data/numbers';
import { times } from '../../../kit/data/seeded';
import { paidFor, unitsIn, type Order, type Refund } from './orders';

export interface Period {
  days: When[];
  orders: Order[];
  refunds: Refund[];
}

/** `length` days up to today, or as many periods `back` from there. */
export function periodOf(all: readonly Order[], length: number, back = 0): Period {
  const days = times(length, (index) => day(index + 1 - length * (back + 1)));
  const within = new Set(days);
  return {
    days,
    orders: all.filter(({ placed }) => within.has(dayOf(placed))),
    refunds: all.flatMap(({ refunds }) => refunds).filter(({ at }) => within.has(dayOf(at))),
  };
}

export const MEASURES = {
  'Total sales': {
    format: money,
    of: (period: Period) =>
      sum(period.orders, paidFor) - sum(period.refunds, ({ amount }) => amount),
  },
  Orders: { format: whole, of: (period: Period) => period.orders.length },
  'Average order value': {
    format: money,
    of: (period: Period) => share(sum(period.orders, paidFor), period.orders.length),
  },
  'Units sold': {
    format: whole,
    of: (period: Period) => sum(period.orders, ({ lines }) => unitsIn(lines)),
  },
};
export type Measure = keyof typeof MEASURES;
export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[];

export const daily = (period: Period, measure: Measure): number[] =>
  period.days.map((each) =>
    MEASURES[measure].of({
      days: [each],
      orders: period.orders.filter(({ placed }) => placed.startsWith(each)),
      refunds: period.refunds.filter(({ at }) => at.startsWith(each)),
    }),
  );

/** The SKUs that sold for most, before discounts. */
export const bestSellers = (period: Period): Total[] =>
  totalsBy(
    period.orders.flatMap(({ lines }) => lines),
    ({ sku }) => sku,
    ({ quantity, price }) => quantity * price,
  );
