import { sum } from 'd3-array';
import { at, now, workday, type When } from '../../../kit/data/dates';
import { money, toCents, whole } from '../../../kit/data/numbers';
import { nth, seeded, times } from '../../../kit/data/seeded';
import { collection } from '../../../kit/state/collection';
import { ACCOUNTS, VENUES, accountOf, controls } from './desk';
import { quoteOf } from './quotes';
import { securityOf } from './securities';

export interface Ticket {
  accountId: string;
  ticker: string;
  side: 'Buy' | 'Sell';
  type: 'Market' | 'Limit';
  quantity: number;
  /** Zero on a market order. */
  limit: number;
}
export interface Order extends Ticket {
  id: string;
  at: When;
  status: 'Working' | 'Filled' | 'Canceled';
}
export interface Execution extends Pick<
  Order,
  'id' | 'at' | 'accountId' | 'ticker' | 'side' | 'quantity'
> {
  orderId: string;
  price: number;
  venue: string;
}

const COMMISSION_PER_SHARE = 0.01;
export const signOf = ({ side }: Pick<Ticket, 'side'>): number => (side === 'Buy' ? 1 : -1);
export const commissionOf = ({ quantity }: { quantity: number }): number =>
  toCents(quantity * COMMISSION_PER_SHARE);
/** What an execution does to the account's cash. */
export const netOf = (fill: Execution): number =>
  toCents(-signOf(fill) * fill.quantity * fill.price - commissionOf(fill));

/** An order takes up to three levels of the book, each a cent worse, and never passes its limit. */
function slices(order: Ticket, touch: number): { quantity: number; price: number }[] {
  const lot = Math.floor(order.quantity / 300) * 100;
  const within = order.side === 'Buy' ? Math.min : Math.max;
  return [order.quantity - 2 * lot, lot, lot].filter(Boolean).map((quantity, level) => {
    const price = toCents(touch + signOf(order) * level * 0.01);
    return { quantity, price: order.type === 'Limit' ? within(price, order.limit) : price };
  });
}

function fillsOf(
  order: Order,
  touch: number,
  venues: string[],
  when: When,
): Omit<Execution, 'id'>[] {
  const { id, accountId, ticker, side } = order;
  return slices(order, touch).map((slice, level) => ({
    ...slice,
    orderId: id,
    accountId,
    ticker,
    side,
    at: when,
    venue: nth(venues, Number(id.slice(-2)) + level),
  }));
}

const dice = seeded('blotter');
const SEEDED = times(14, (index): Order => {
  const account = nth(ACCOUNTS, index);
  const { ticker } = nth(
    account.holdings.filter((each) => each.ticker !== 'VRDL'),
    (index % 9) + 1,
  );
  const side = dice.chance(0.6) ? 'Buy' : 'Sell';
  const status = index > 10 ? 'Working' : index === 6 ? 'Canceled' : 'Filled';
  const limit =
    status === 'Filled'
      ? 0
      : toCents(securityOf(ticker).previousClose * (1 - 0.07 * signOf({ side })));
  return {
    id: `ORD-${4101 + index}`,
    at: at(workday(-1), 9, 34 + index * 27),
    accountId: account.id,
    ticker,
    side,
    type: limit ? 'Limit' : 'Market',
    quantity: dice.between(3, 14) * 100,
    limit,
    status,
  };
});

export const orders = collection<Order>('finance.orders', SEEDED.toReversed());
export const executions = collection<Execution>(
  'finance.executions',
  SEEDED.filter(({ status }) => status === 'Filled')
    .flatMap((order) =>
      fillsOf(
        order,
        securityOf(order.ticker).previousClose * (1 + dice.amount(-0.2, 0.2) / 100),
        VENUES,
        order.at,
      ),
    )
    .map((fill, index) => ({ ...fill, id: `EX-${88001 + index}` }))
    .toReversed(),
);

export interface Position {
  ticker: string;
  quantity: number;
  /** The average paid for a share. */ cost: number;
}

export function bookOf(
  accountId: string,
  all: readonly Execution[],
): { cash: number; positions: Position[] } {
  const account = accountOf(accountId);
  const fills = all.filter((fill) => fill.accountId === accountId).toReversed();
  const held = new Map(account.holdings.map((holding) => [holding.ticker, holding]));
  for (const fill of fills) {
    const before = held.get(fill.ticker) ?? { quantity: 0, cost: 0 };
    const quantity = before.quantity + signOf(fill) * fill.quantity;
    const cost =
      fill.side === 'Sell'
        ? before.cost
        : (before.quantity * before.cost + fill.quantity * fill.price) / quantity;
    held.set(fill.ticker, { ticker: fill.ticker, quantity, cost });
  }
  return {
    cash: toCents(account.cash + sum(fills, netOf)),
    positions: [...held.values()].filter(({ quantity }) => quantity > 0),
  };
}

/** The cash and the shares that working orders have not already claimed. */
export function freeFor(
  { accountId, ticker }: Pick<Ticket, 'accountId' | 'ticker'>,
  exceptId?: string,
): { cash: number; shares: number } {
  const { cash, positions } = bookOf(accountId, executions.all());
  const working = orders
    .all()
    .filter(
      (order) =>
        order.status === 'Working' && order.accountId === accountId && order.id !== exceptId,
    );
  return {
    cash:
      cash -
      sum(working, (order) =>
        order.side === 'Buy' ? order.quantity * order.limit + commissionOf(order) : 0,
      ),
    shares:
      (positions.find((position) => position.ticker === ticker)?.quantity ?? 0) -
      sum(working, (order) =>
        order.side === 'Sell' && order.ticker === ticker ? order.quantity : 0,
      ),
  };
}

const touchOf = ({ ticker, side }: Ticket): number =>
  quoteOf(securityOf(ticker))[side === 'Buy' ? 'ask' : 'bid'];
const openVenues = (): string[] =>
  VENUES.filter((venue) => !controls.get().closedVenues.includes(venue));
const isMarketable = (ticket: Ticket): boolean =>
  ticket.type === 'Market' || signOf(ticket) * (ticket.limit - touchOf(ticket)) >= 0;

export function principalOf(ticket: Ticket): number {
  return isMarketable(ticket)
    ? sum(slices(ticket, touchOf(ticket)), ({ quantity, price }) => quantity * price)
    : ticket.quantity * ticket.limit;
}

function refusalOf(ticket: Ticket, exceptId?: string): string | undefined {
  const { halted, restricted, largestOrder } = controls.get();
  const { ticker, quantity, limit } = ticket;
  if (halted) return 'Trading is halted on this desk. Lift the halt in ADM.';
  if (restricted.includes(ticker)) return `${ticker} is on the restricted list.`;
  if (openVenues().length === 0) return 'No FIX session is connected. Connect one in ADM.';
  if (ticket.type === 'Limit' && (limit === 0 || limit !== toCents(limit)))
    return 'A limit order needs a limit price in whole cents.';
  if (ticket.type === 'Market' && limit > 0)
    return 'A market order has no limit price. Clear it, or choose Limit.';
  const free = freeFor(ticket, exceptId);
  if (ticket.side === 'Sell' && quantity > free.shares)
    return `The account has only ${whole(free.shares)} ${ticker} free to sell.`;
  const principal = principalOf(ticket);
  if (principal > largestOrder)
    return `${money(principal)} is over the desk's limit of ${money(largestOrder)} an order.`;
  if (ticket.side === 'Buy' && principal + commissionOf(ticket) > free.cash)
    return `The account has only ${money(free.cash)} of buying power.`;
  return undefined;
}

function execute(order: Order): void {
  for (const fill of fillsOf(order, touchOf(order), openVenues(), now())) executions.add(fill);
  orders.update(order.id, { status: 'Filled', type: order.type, limit: order.limit });
}

/** Fills what can trade now, and rests what cannot. A sentence is a refusal. */
export function place(ticket: Ticket): Order | string {
  const refusal = refusalOf(ticket);
  if (refusal) return refusal;
  const order = orders.add({ ...ticket, at: now(), status: 'Working' });
  if (isMarketable(order)) execute(order);
  return order;
}

export function sendToMarket(working: Order): string | undefined {
  const order: Order = { ...working, type: 'Market', limit: 0 };
  const refusal = refusalOf(order, order.id);
  if (!refusal) execute(order);
  return refusal;
}

export const averagePrice = (fills: readonly Execution[]): number =>
  sum(fills, ({ quantity, price }) => quantity * price) /
  (sum(fills, ({ quantity }) => quantity) || 1);
