import { perRun, type Toy, type ToyReply, type ToyRequest } from '../kit/toy';

const PRICES = { machine: 640, grinder: 180, coupon: 40 };
const COUPON = 'HELLO40';
const MOST_COUPONS = 5;

interface Order {
  grinders: number;
  coupons: number;
}

const customer = perRun(() => ({ couponsUsed: 0 }));
const dollars = (amount: number): string => `${amount < 0 ? '−' : ''}$${Math.abs(amount)}`;

/** The order, or what is wrong with its form. Only counts are kept, never what was typed. */
function read(body: string): Order | string {
  const form = new URLSearchParams(body);
  const quantity = form.get('grinders')?.trim() ?? '';
  const codes = (form.get('coupons') ?? '')
    .toUpperCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (!/^-?\d{1,2}$/.test(quantity))
    return 'The quantity must be a whole number of one or two digits.';
  if (codes.length > MOST_COUPONS) return `An order takes at most ${MOST_COUPONS} codes.`;
  if (codes.some((code) => code !== COUPON)) return `The only coupon is ${COUPON}.`;
  return { grinders: Number(quantity), coupons: codes.length };
}

// #region fixed
// The server checks the shop's rules itself, against its own record of this customer.
function brokenRules({ grinders, coupons }: Order, couponsUsed: number): string[] {
  const broken = [];
  if (grinders < 0) broken.push('a negative quantity');
  if (coupons > 0 && couponsUsed + coupons > 1) broken.push('a reused coupon');
  return broken;
}
// #endregion

// #region vulnerable
// The sum is right, but it trusts the page to have kept the quantity and the coupons sensible.
function totalOf({ grinders, coupons }: Order): number {
  return PRICES.machine + grinders * PRICES.grinder - coupons * PRICES.coupon;
}
// #endregion

function placeOrder({ run, body }: ToyRequest): ToyReply {
  const order = read(body);
  if (typeof order === 'string') return { status: 400, json: { message: order } };
  run.log(`POST /order: grinders = ${order.grinders}, coupons = ${order.coupons}`);
  const broken = brokenRules(order, customer(run).couponsUsed).join(' and ');
  if (run.defence && broken) {
    run.log(`The shop answered 422: ${broken}`);
    run.log('No order was placed');
    run.observe({ kind: 'defended', text: `The shop's server refused an order with ${broken}.` });
    return { status: 422, json: { message: `The order has ${broken}.` } };
  }
  customer(run).couponsUsed += order.coupons;
  const total = dollars(totalOf(order));
  if (broken) {
    run.log(`The shop accepted ${broken}`);
    run.log(`Order ${run.marker}, with a $${PRICES.machine} machine in it: ${total}`, 'loot');
    run.observe({
      kind: 'exposed',
      text: `The shop accepted ${broken}, and charged ${total} for an order with a $${PRICES.machine} machine in it.`,
    });
  }
  const receipt = {
    quantity: String(order.grinders),
    grinders: dollars(order.grinders * PRICES.grinder),
    uses: String(order.coupons),
    discount: dollars(-order.coupons * PRICES.coupon),
    total,
  };
  return { json: { message: `Order placed for ${total}.`, receipt } };
}

export const toy: Toy = {
  entry: ({ url }) => url('victim', '/basket'),
  moves: {
    grinders: { ask: 'You are the dishonest customer. Click the quantity, to make it negative.' },
    coupons: { ask: 'Click the coupons, to use the same one twice.' },
    send: { ask: 'Send the edited request to the shop.' },
  },
  sites: { victim: { 'GET /basket': () => ({ page: 'basket' }), 'POST /order': placeOrder } },
};
