import { sum } from 'd3-array';
import { now, type When } from '../../../kit/data/dates';
import { toCents } from '../../../kit/data/numbers';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { SEEDED_CUSTOMERS } from './customers';
import { SEEDED_DISCOUNTS } from './marketing';
import { SEEDED_VARIANTS, seededProductOf } from './products';

export interface OrderLine {
  sku: string;
  quantity: number;
  price: number;
}
export interface Refund {
  at: When;
  quantities: Record<string, number>;
  shipping: number;
  amount: number;
  reason: string;
  restocked: boolean;
}
export interface Shipment {
  at: When;
  tracking: string;
  carrier: string;
  box: string;
}

export interface Order {
  id: string;
  customerId: string;
  placed: When;
  channel: string;
  lines: OrderLine[];
  code: string;
  discountRate: number;
  shipping: number;
  taxRate: number;
  refunds: Refund[];
  comments: { at: When; by: string; text: string }[];
  /** Units taken from their bins, by SKU. */
  picked: Record<string, number>;
  shipment?: Shipment;
  /** The risk checks that it failed. */
  signals: string[];
  approved?: When;
}

export const RISK_CHECKS: [failed: string, passed: string, weight: number][] = [
  ['Security code does not match', 'Security code matches', 30],
  ['Billing ZIP does not match the card', 'Billing ZIP matches the card', 20],
  ['Placed through a web proxy', 'No proxy or VPN was used', 25],
  ['Four cards were tried at checkout', 'Paid on the first attempt', 20],
  ['Placed over 1,000 miles from the shipping address', 'Placed near the shipping address', 5],
];
export const BOXES = [
  'Small box, 8 × 6 × 4 in',
  'Medium box, 14 × 10 × 6 in',
  'Large box, 18 × 14 × 12 in',
];

export function priceOf(
  order: Order,
  lines = order.lines,
): { subtotal: number; discount: number; tax: number; goods: number } {
  const subtotal = toCents(sum(lines, ({ quantity, price }) => quantity * price));
  const discount = toCents(subtotal * order.discountRate);
  const tax = toCents((subtotal - discount) * order.taxRate);
  return { subtotal, discount, tax, goods: toCents(subtotal - discount + tax) };
}
export const paidFor = (order: Order): number => toCents(priceOf(order).goods + order.shipping);
export const refundedOn = ({ refunds }: Order): number =>
  toCents(sum(refunds, ({ amount }) => amount));
export const netOf = (order: Order): number => toCents(paidFor(order) - refundedOn(order));
export const unitsIn = (lines: readonly { quantity: number }[]): number =>
  sum(lines, ({ quantity }) => quantity);
export const trackingFor = (id: string): string => `PW${seeded(`parcel ${id}`).digits(14)}`;

/** The lines, less what has been refunded. */
export const keptLines = ({ lines, refunds }: Order): OrderLine[] =>
  lines
    .map((line) => ({
      ...line,
      quantity: line.quantity - sum(refunds, ({ quantities }) => quantities[line.sku]),
    }))
    .filter(({ quantity }) => quantity > 0);

/** The fall in the order's price, so that partial refunds add up to the cent to what was paid. */
export function refundValue(order: Order, quantities: Record<string, number>): number {
  const kept = keptLines(order);
  const after = kept.map((line) => ({
    ...line,
    quantity: line.quantity - (quantities[line.sku] ?? 0),
  }));
  return toCents(priceOf(order, kept).goods - priceOf(order, after).goods);
}

const dice = seeded('ecommerce orders');
const [ORDER_COUNT, UNSHIPPED, MINUTES_APART] = [320, 13, 275];
const FAILED_CHECKS: Record<number, number[]> = {
  2: [0, 1, 2, 4],
  4: [4],
  5: [0, 3, 4],
  7: [1, 4],
  8: [1, 2, 3],
  11: [2],
};
const STORY: Partial<Order> = {
  customerId: 'C-5001',
  channel: 'Online store',
  code: 'WELCOME10',
  discountRate: 0.1,
  shipping: 8,
  taxRate: 0.08,
  lines: [
    { sku: 'FH-2001', quantity: 2, price: 24 },
    { sku: 'FH-2004', quantity: 1, price: 36 },
    { sku: 'FH-2007', quantity: 1, price: 68 },
  ],
  comments: [
    {
      at: now(-9),
      by: 'Desmond Achebe',
      text: 'Lena called: this is a gift, so leave the prices off the packing slip.',
    },
  ],
};

function seedOrder(index: number): Order {
  // Older orders lie further apart, as in a store that is growing.
  const age =
    -25 -
    Math.round(MINUTES_APART * index * (0.85 + (0.15 * index) / ORDER_COUNT)) -
    (index > 0 ? dice.between(0, 200) : 0);
  const id = String(4820 - index);
  const discount = dice.chance(0.35) ? dice.pick(SEEDED_DISCOUNTS) : undefined;
  const first = dice.between(0, SEEDED_VARIANTS.length);
  const order: Order = {
    id,
    placed: now(age),
    customerId: index % 45 === 0 ? 'C-5001' : dice.pick(SEEDED_CUSTOMERS).id,
    channel: dice.pick([
      'Online store',
      'Online store',
      'Online store',
      'Mobile app',
      'Marketplace',
      'Social shop',
    ]),
    lines: times(dice.between(1, 3), (turn) => nth(SEEDED_VARIANTS, first + turn * 7)).map(
      (variant) => ({
        sku: variant.id,
        quantity: dice.pick([1, 1, 1, 2, 3]),
        price: seededProductOf(variant).price,
      }),
    ),
    code: discount?.code ?? '',
    discountRate: discount?.rate ?? 0,
    shipping: dice.pick([0, 8, 8, 14]),
    taxRate: dice.pick([0.0625, 0.0725, 0.08]),
    refunds: [],
    comments: [],
    picked: {},
    signals: (FAILED_CHECKS[index] ?? []).map((check) => nth(RISK_CHECKS, check)[0]),
    ...(index >= UNSHIPPED && {
      shipment: {
        at: now(age + 1100),
        tracking: trackingFor(id),
        carrier: 'Parcelway Ground',
        box: dice.pick(BOXES),
      },
    }),
    ...(index === 0 && STORY),
  };
  if (index % 19 !== 16) return order;
  const quantities = { [nth(order.lines, 0).sku]: 1 };
  return {
    ...order,
    refunds: [
      {
        at: now(age + 3200),
        quantities,
        shipping: 0,
        amount: refundValue(order, quantities),
        reason: 'Damaged in transit',
        restocked: false,
      },
    ],
  };
}

export const SEEDED_ORDERS = times(ORDER_COUNT, seedOrder);
export const orders = collection('ecommerce.orders', SEEDED_ORDERS);
