import { sum } from 'd3-array';
import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { dateTime, now } from '../../../kit/data/dates';
import { money } from '../../../kit/data/numbers';
import { addressLine } from '../../../kit/data/people';
import { hashOf, nth } from '../../../kit/data/seeded';
import { Secret } from '../../../kit/sensitive/secret';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { Facts, Panel } from '../../../kit/views/record';
import { buyerOf } from '../data/customers';
import { RISK_CHECKS, keptLines, netOf, orders, paidFor, type Order } from '../data/orders';
import { denied, storeSettings } from '../data/store';
import { fulfillmentOf, refundOrder, riskOf, shippingLeft, useWork } from '../data/work';
import { Stack, Status, TitleBar } from '../parts/page';
import { useOpen, useOpenId } from '../parts/paths';
import { RiskScale } from '../parts/risk-scale';
import { ItemRow } from '../parts/thumbnail';

function Review({ order }: { order: Order }): ReactNode {
  const [buyer, status, open] = [buyerOf(order), fulfillmentOf(order), useOpen()];
  const waiting = !order.approved && (status === 'On hold' || status === 'Unfulfilled');
  function decide(act: () => string | void): void {
    const refusal = denied('Review fraud') ?? act();
    if (refusal) toast.error(refusal);
  }
  const cancel = (): string | undefined =>
    refundOrder(order, {
      quantities: Object.fromEntries(keptLines(order).map(({ sku, quantity }) => [sku, quantity])),
      shipping: shippingLeft(order),
      reason: 'Canceled as fraudulent',
      restocked: true,
    });
  return (
    <Stack>
      <Panel
        title={`Fraud analysis for #${order.id}`}
        tools={
          waiting ? (
            <>
              <Button onClick={() => decide(cancel)}>Cancel and refund</Button>
              <Button
                tone="primary"
                onClick={() => decide(() => orders.update(order.id, { approved: now() }))}
              >
                Approve order
              </Button>
            </>
          ) : (
            <Badge>{order.approved ? 'Approved' : status}</Badge>
          )
        }
      >
        <div className="mb-3 flex items-center gap-6">
          <p className="text-soft">
            <b className="text-4xl text-ink">{riskOf(order)}</b> / 100
          </p>
          <div className="flex-1">
            <RiskScale order={order} />
          </div>
        </div>
        <ul aria-label="Risk signals">
          {RISK_CHECKS.map(([failed, passed, weight]) => (
            <li key={failed} className="flex items-center gap-2.5 border-t py-2">
              {order.signals.includes(failed) ? (
                <>
                  <CircleAlert className="size-4 shrink-0 text-danger" />
                  <b className="me-auto font-semibold">{failed}</b>+{weight}
                </>
              ) : (
                <>
                  <CircleCheck className="size-4 shrink-0 text-safe" />
                  {passed}
                </>
              )}
            </li>
          ))}
        </ul>
      </Panel>
      <div className="grid grid-cols-1 gap-4 xl:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
        <Panel title="Buyer">
          <Facts
            layout="rows"
            of={{
              Name: buyer.name,
              Email: buyer.email,
              'Ships to': addressLine(buyer),
              Card: <Secret label="card number" kind="card" value={buyer.card} />,
              'IP address': `203.0.113.${hashOf(order.id) % 250}`,
              Placed: dateTime(order.placed),
            }}
          />
        </Panel>
        <Panel
          title="In the cart"
          tools={<Button onClick={() => open('orders', order.id)}>View order</Button>}
        >
          <ul>
            {order.lines.map(({ sku, quantity, price }) => (
              <ItemRow key={sku} sku={sku}>
                {money(price)} × {quantity}
              </ItemRow>
            ))}
          </ul>
        </Panel>
      </div>
    </Stack>
  );
}

export default function Fraud(): ReactNode {
  const [{ held }, { holdAt, holdRisky }, open, id] = [
    useWork(),
    storeSettings.use(),
    useOpen(),
    useOpenId(),
  ];
  const flagged = orders
    .use()
    .filter(({ signals }) => signals.length > 0)
    .toSorted((a, b) => riskOf(b) - riskOf(a));
  const order = flagged.find((each) => each.id === id) ?? nth(flagged, 0);
  return (
    <>
      <TitleBar
        title="Fraud review"
        note={
          holdRisky
            ? `Orders that score ${holdAt} or more are held. ${money(sum(held, netOf))} is on hold.`
            : 'Risky orders are not being held.'
        }
      />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[clamp(19rem,24vw,22rem)_minmax(0,1fr)]">
        <Panel flush title="Flagged orders" className="overflow-hidden">
          {flagged.map((each) => (
            <button
              key={each.id}
              type="button"
              className="choice"
              aria-label={`Review #${each.id}`}
              aria-current={each === order}
              onClick={() => open('fraud', each.id)}
            >
              <b className="grid size-9 place-items-center rounded-full border-3">{riskOf(each)}</b>
              <span className="min-w-0 flex-1">
                <b>#{each.id}</b> · {money(paidFor(each))}
                <span className="block truncate text-soft">{buyerOf(each).name}</span>
              </span>
              <Status of={fulfillmentOf(each)} />
            </button>
          ))}
        </Panel>
        <Review order={order} />
      </div>
    </>
  );
}
