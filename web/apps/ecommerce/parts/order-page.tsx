import { sum } from 'd3-array';
import { MessageSquare, Package, ReceiptText, ShieldCheck, Truck, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { dateTime, now } from '../../../kit/data/dates';
import { money, toCents } from '../../../kit/data/numbers';
import { addressLine } from '../../../kit/data/people';
import { Secret } from '../../../kit/sensitive/secret';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { Composer } from '../../../kit/views/inbox';
import { Facts, Panel } from '../../../kit/views/record';
import { Timeline, type Moment } from '../../../kit/views/timeline';
import { buyerOf } from '../data/customers';
import { netOf, orders, paidFor, priceOf, refundedOn, unitsIn, type Order } from '../data/orders';
import { ME } from '../data/store';
import { fulfillmentOf, paymentOf } from '../data/work';
import { Stack, Status, Sums, TitleBar } from './page';
import { useOpen } from './paths';
import { RefundButton } from './refund-form';
import { RiskScale } from './risk-scale';
import { ItemRow } from './thumbnail';

function momentsOf(order: Order): Moment[] {
  const { placed, shipment, approved } = order;
  return [
    ...order.comments
      .toReversed()
      .map(({ at, by, text }) => ({ at, title: by, detail: text, icon: <MessageSquare /> })),
    ...order.refunds.toReversed().map(({ at, amount, reason, restocked }) => ({
      at,
      title: `${money(amount)} was refunded`,
      detail: `${reason}${restocked ? '. The items were restocked' : ''}.`,
      icon: <Undo2 />,
    })),
    ...(shipment
      ? [
          {
            at: shipment.at,
            title: `Shipped by ${shipment.carrier}`,
            detail: shipment.tracking,
            icon: <Truck />,
          },
        ]
      : []),
    ...(approved
      ? [{ at: approved, title: 'Approved in fraud review', icon: <ShieldCheck /> }]
      : []),
    { at: placed, title: `A payment of ${money(paidFor(order))} was captured` },
    { at: placed, title: `${buyerOf(order).name} placed this order`, detail: order.channel },
  ];
}

export function OrderPage({ order }: { order: Order }): ReactNode {
  const open = useOpen();
  const { id, lines } = order;
  const [buyer, status, { subtotal, discount, tax }] = [
    buyerOf(order),
    fulfillmentOf(order),
    priceOf(order),
  ];
  const history = orders.use().filter(({ customerId }) => customerId === buyer.id);
  return (
    <div className="mx-auto grid w-full max-w-260 grid-cols-1 gap-4 lg:grid-cols-[minmax(0,1fr)_19rem]">
      <div className="col-span-full">
        <TitleBar
          title={`#${id}`}
          back="orders"
          note={`${dateTime(order.placed)} from ${order.channel}`}
          beside={
            <>
              <Status of={paymentOf(order)} />
              <Status of={status} />
            </>
          }
        >
          <RefundButton order={order} />
          {status === 'Unfulfilled' && (
            <Button tone="primary" onClick={() => open('fulfillment', id)}>
              Fulfill items
            </Button>
          )}
          {status === 'On hold' && (
            <Button tone="primary" onClick={() => open('fraud', id)}>
              Review risk
            </Button>
          )}
        </TitleBar>
      </div>
      <Stack>
        <Panel
          title={count(unitsIn(lines), 'item')}
          icon={<Package className="size-4" />}
          tools={
            order.shipment && (
              <span className="text-soft">
                {order.shipment.carrier} · {order.shipment.tracking}
              </span>
            )
          }
        >
          <ul className="rounded-lg border px-3">
            {lines.map(({ sku, quantity, price }) => {
              const returned = sum(order.refunds, ({ quantities }) => quantities[sku]);
              return (
                <ItemRow key={sku} sku={sku}>
                  {returned > 0 && <Badge tone="info">{returned} refunded</Badge>}
                  <span>
                    {money(price)} × {quantity}
                  </span>
                  <span className="w-20 text-end">{money(price * quantity)}</span>
                </ItemRow>
              );
            })}
          </ul>
        </Panel>
        <Panel title="Payment" icon={<ReceiptText className="size-4" />}>
          <div className="rounded-lg border p-3">
            <Sums
              rows={[
                ['Subtotal', subtotal],
                ['Discount', -discount, order.code],
                ['Shipping', order.shipping],
                ['Tax', tax, `${toCents(order.taxRate * 100)}%`],
                ['Paid by customer', paidFor(order)],
                ['Refunded', -refundedOn(order)],
                ['Net payment', netOf(order)],
              ]}
            />
          </div>
        </Panel>
        <Panel title="Timeline">
          <div className="mb-4">
            <Composer
              line
              label="Leave a comment"
              about={id}
              send="Post"
              onSend={(text) =>
                orders.update(id, { comments: [...order.comments, { at: now(), by: ME, text }] })
              }
            />
          </div>
          <Timeline label="Order timeline" moments={momentsOf(order)} />
        </Panel>
      </Stack>
      <Stack>
        <Panel title="Customer">
          <button type="button" className="link" onClick={() => open('customers', buyer.id)}>
            {buyer.name}
          </button>
          <p className="mb-3 text-soft">
            {count(history.length, 'order')} · {money(sum(history, netOf))} spent
          </p>
          <Facts
            className="grid-cols-1!"
            of={{
              Email: buyer.email,
              Phone: buyer.phone,
              'Shipping address': addressLine(buyer),
              Card: <Secret label="card number" kind="card" value={buyer.card} />,
            }}
          />
        </Panel>
        <Panel title="Order risk">
          <RiskScale order={order} />
          <p className="mt-2 text-soft">{order.signals.join('. ') || 'It passed every check'}.</p>
        </Panel>
      </Stack>
    </div>
  );
}
