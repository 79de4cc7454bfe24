import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { Panel } from '../../../kit/views/record';
import { buyerOf } from '../data/customers';
import { keptLines, orders, unitsIn } from '../data/orders';
import { useWork } from '../data/work';
import { TitleBar } from '../parts/page';
import { useOpen, useOpenId } from '../parts/paths';
import { PickList } from '../parts/pick-list';
import { ShippingLabel } from '../parts/shipping-label';
import { Thumbnail } from '../parts/thumbnail';

export default function Fulfillment(): ReactNode {
  const [{ toPack, held }, open, asked] = [useWork(), useOpen(), orders.find(useOpenId())];
  const order = asked && (asked.shipment || toPack.includes(asked)) ? asked : toPack[0];
  return (
    <>
      <TitleBar
        title="Pick and pack"
        note={`${count(unitsIn(toPack.flatMap(keptLines)), 'item')} to pick · ${count(held.length, 'order')} held for fraud review`}
      />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[17rem_minmax(0,1fr)_21rem]">
        <Panel flush title={`Ready to pick (${toPack.length})`} className="overflow-hidden">
          {toPack.map((each) => (
            <button
              key={each.id}
              type="button"
              className="choice"
              aria-label={`Pick #${each.id}`}
              aria-current={each === order}
              onClick={() => open('fulfillment', each.id)}
            >
              <span className="min-w-0 flex-1">
                <b>#{each.id}</b>
                <span className="block truncate text-soft">{buyerOf(each).name}</span>
              </span>
              <span className="flex gap-1">
                {keptLines(each).map(({ sku }) => (
                  <Thumbnail key={sku} sku={sku} className="size-7 rounded-md" />
                ))}
              </span>
            </button>
          ))}
          {toPack.length === 0 && <p className="empty">Every order has shipped.</p>}
        </Panel>
        {order && (
          <>
            <PickList order={order} onPacked={() => open('fulfillment', order.id)} />
            <Panel title={order.shipment ? 'Shipping label' : 'Label preview'}>
              <div className="py-2">
                <ShippingLabel order={order} />
              </div>
            </Panel>
          </>
        )}
      </div>
    </>
  );
}
