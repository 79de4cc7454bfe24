import { sum } from 'd3-array';
import { now } from '../../../kit/data/dates';
import { money, toCents } from '../../../kit/data/numbers';
import {
  RISK_CHECKS,
  keptLines,
  netOf,
  orders,
  refundValue,
  type Order,
  type Refund,
} from './orders';
import { addStock, itemName, variants, type Variant } from './products';
import { denied, storeSettings } from './store';

export const riskOf = ({ signals }: Order): number =>
  sum(RISK_CHECKS, ([failed, , weight]) => (signals.includes(failed) ? weight : 0));

export function fulfillmentOf(order: Order): 'Fulfilled' | 'Canceled' | 'On hold' | 'Unfulfilled' {
  if (order.shipment) return 'Fulfilled';
  if (keptLines(order).length === 0) return 'Canceled';
  const { holdRisky, holdAt } = storeSettings.get();
  return holdRisky && !order.approved && riskOf(order) >= holdAt ? 'On hold' : 'Unfulfilled';
}

export const paymentOf = (order: Order): string =>
  order.refunds.length === 0 ? 'Paid' : netOf(order) > 0 ? 'Partially refunded' : 'Refunded';

export function useWork(): { toPack: Order[]; held: Order[]; low: Variant[] } {
  const [all, { lowStock }] = [orders.use(), storeSettings.use()];
  return {
    toPack: all.filter((order) => fulfillmentOf(order) === 'Unfulfilled'),
    held: all.filter((order) => fulfillmentOf(order) === 'On hold'),
    low: variants.use().filter(({ stock }) => stock <= lowStock),
  };
}

export const shippingLeft = (order: Order): number =>
  toCents(order.shipping - sum(order.refunds, ({ shipping }) => shipping));

/** Returns the refusal, if there is one. */
export function refundOrder(
  order: Order,
  request: Omit<Refund, 'at' | 'amount'>,
): string | undefined {
  const { quantities, shipping, restocked } = request;
  const kept = keptLines(order);
  const over = kept.find(({ sku, quantity }) => (quantities[sku] ?? 0) > quantity);
  const amount = toCents(refundValue(order, quantities) + shipping);
  const refusal = denied('Refund orders');
  if (refusal) return refusal;
  if (over) return `Only ${over.quantity} of ${itemName(over.sku)} can still be refunded.`;
  if (shipping > shippingLeft(order))
    return `Only ${money(shippingLeft(order))} of shipping can still be refunded.`;
  if (amount <= 0) return 'Choose an item or some shipping to refund.';
  orders.update(order.id, { refunds: [...order.refunds, { ...request, amount, at: now() }] });
  if (restocked) for (const { sku } of kept) addStock(sku, quantities[sku] ?? 0);
  return undefined;
}
