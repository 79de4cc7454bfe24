import { sum } from 'd3-array';
import { Package, ScanBarcode } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { dateTime, now } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Meter } from '../../../kit/ui/meter';
import { Form } from '../../../kit/views/form';
import { Composer } from '../../../kit/views/inbox';
import { Facts, Panel } from '../../../kit/views/record';
import {
  BOXES,
  keptLines,
  orders,
  trackingFor,
  unitsIn,
  type Order,
  type OrderLine,
} from '../data/orders';
import { itemName, itemOf } from '../data/products';
import { denied, storeSettings } from '../data/store';
import { fulfillmentOf } from '../data/work';
import { Stack, Status } from './page';
import { ItemRow } from './thumbnail';

export function PickList({ order, onPacked }: { order: Order; onPacked: () => void }): ReactNode {
  const { scanOnly } = storeSettings.use();
  const { id, picked, shipment } = order;
  const [fault, setFault] = useView(`scan fault ${id}`, '');
  const lines = keptLines(order).toSorted((a, b) =>
    itemOf(a.sku).bin.localeCompare(itemOf(b.sku).bin),
  );
  // A refund may have cut a line since it was picked.
  const taken = ({ sku, quantity }: OrderLine): number =>
    shipment ? quantity : Math.min(quantity, picked[sku] ?? 0);
  const [done, units] = [sum(lines, taken), unitsIn(lines)];

  function pick(sku: string, quantity: number): void {
    setFault('');
    orders.update(id, { picked: { ...picked, [sku]: quantity } });
  }
  function scan(code: string): void {
    const line = lines.find(({ sku }) => sku === code.toUpperCase());
    if (!line) return setFault(`${code} is not in this order.`);
    if (taken(line) === line.quantity) return setFault(`${itemName(line.sku)} is already picked.`);
    pick(line.sku, taken(line) + 1);
  }
  function pack({ box }: { box: string }): string | void {
    if (done < units) return `Pick ${count(units - done, 'more item')} before packing.`;
    const refusal = denied('Pack orders');
    if (refusal) return refusal;
    orders.update(id, {
      shipment: { at: now(), box, carrier: storeSettings.get().carrier, tracking: trackingFor(id) },
    });
    onPacked();
  }

  return (
    <Stack>
      <Panel
        title={`Pick list for #${id}`}
        icon={<ScanBarcode className="size-4" />}
        tools={<Status of={fulfillmentOf(order)} />}
      >
        {!shipment && (
          <Composer line label="Scan or type a SKU" about={id} send="Scan" onSend={scan} />
        )}
        {fault && (
          <p role="alert" className="mt-1 font-semibold wrap-anywhere text-danger">
            {fault}
          </p>
        )}
        <ul aria-label="Pick list" className="my-2">
          {lines.map((line) => (
            <ItemRow
              key={line.sku}
              sku={line.sku}
              start={
                <b className="rounded-md bg-ink px-2 py-1.5 font-mono text-card">
                  {itemOf(line.sku).bin}
                </b>
              }
            >
              <span className="text-base font-semibold">
                {taken(line)} of {line.quantity}
              </span>
              <input
                type="checkbox"
                aria-label={`Picked ${itemName(line.sku)}`}
                className="size-5 accent-safe"
                disabled={scanOnly || Boolean(shipment)}
                checked={taken(line) === line.quantity}
                onChange={({ target }) => pick(line.sku, target.checked ? line.quantity : 0)}
              />
            </ItemRow>
          ))}
        </ul>
        <Meter label="Items picked" value={done} total={units} />
      </Panel>
      {order.comments.length > 0 && (
        <Panel title="Notes for the packer">
          {order.comments.map(({ text }, index) => (
            <p key={index} className="wrap-anywhere">
              {text}
            </p>
          ))}
        </Panel>
      )}
      <Panel title="Pack" icon={<Package className="size-4" />}>
        {shipment ? (
          <Facts layout="rows" of={{ Packed: dateTime(shipment.at), Package: shipment.box }} />
        ) : (
          <Form
            title={`Pack #${id}`}
            submit="Pack and buy label"
            initial={{ box: nth(BOXES, 1) }}
            fields={[{ name: 'box', label: 'Package', options: BOXES }]}
            onSubmit={pack}
          />
        )}
      </Panel>
    </Stack>
  );
}
