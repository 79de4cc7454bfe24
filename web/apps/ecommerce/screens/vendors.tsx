import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { day, monthDay } from '../../../kit/data/dates';
import { money, wholeMoney } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Avatar, Facts, Panel } from '../../../kit/views/record';
import { unitsIn } from '../data/orders';
import {
  VENDORS,
  addStock,
  itemName,
  itemOf,
  purchaseOrders,
  variants,
  type PurchaseOrder,
  type Vendor,
} from '../data/products';
import { Stack, TitleBar } from '../parts/page';
import { ItemRow, Thumbnail } from '../parts/thumbnail';

const column = columnsOf<PurchaseOrder>();
const costOf = ({ lines }: PurchaseOrder): number =>
  sum(lines, ({ quantity, cost }) => quantity * cost);

function receive({ id, lines }: PurchaseOrder): void {
  purchaseOrders.update(id, { received: true });
  for (const { sku, quantity } of lines) addStock(sku, quantity);
}

const COLUMNS = [
  column.text('Number', 'id'),
  column.text(
    'Items',
    ({ lines }) => unitsIn(lines).toString(),
    ({ lines }) =>
      lines.map(({ sku, quantity }) => (
        <p key={sku} className="flex items-center gap-2 py-0.5">
          <Thumbnail sku={sku} className="size-7 rounded-md" />
          {quantity} × {itemName(sku)}
        </p>
      )),
  ),
  column.date('Placed', 'placed', monthDay),
  column.date('Expected', 'expected', monthDay),
  column.sum('Cost', costOf, money),
  column.actions(
    (order) =>
      order.received ? (
        <Badge>Received</Badge>
      ) : (
        <Button aria-label={`Receive ${order.id}`} onClick={() => receive(order)}>
          Receive
        </Button>
      ),
    'Status',
  ),
];

export default function Vendors(): ReactNode {
  const [chosen, setChosen] = useView('vendor', 0);
  const vendor = nth(VENDORS, chosen);
  const all = purchaseOrders.use();
  const from = ({ id }: Vendor): PurchaseOrder[] => all.filter(({ vendorId }) => vendorId === id);
  const supplied = variants
    .use()
    .filter(({ id }) => itemOf(id).vendorId === vendor.id)
    .toSorted((a, b) => a.stock - b.stock);
  return (
    <>
      <TitleBar title="Vendors">
        <FormButton
          label="Create purchase order"
          tone="primary"
          title={`Order from ${vendor.name}`}
          submit="Send order"
          initial={{ sku: nth(supplied, 0).id, quantity: 48 }}
          fields={[
            {
              name: 'sku',
              label: 'Item',
              options: supplied.map(({ id }) => [id, itemName(id)] as const),
            },
            {
              name: 'quantity',
              label: 'Quantity',
              type: 'number',
              whole: true,
              min: 1,
              max: 10_000,
            },
          ]}
          onSubmit={(line) =>
            void purchaseOrders.add({
              vendorId: vendor.id,
              lines: [{ ...line, cost: itemOf(line.sku).cost }],
              placed: day(),
              expected: day(vendor.leadDays),
              received: false,
            })
          }
        />
      </TitleBar>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(12rem,1fr))] gap-3">
        {VENDORS.map((each, index) => (
          <button
            key={each.id}
            type="button"
            aria-label={each.name}
            aria-pressed={each === vendor}
            className="panel p-3 text-start aria-pressed:outline-2"
            onClick={() => setChosen(index)}
          >
            <span className="mb-2 flex items-center gap-2 font-semibold">
              <Avatar name={each.name} />
              {each.name}
            </span>
            <b className="text-lg">{wholeMoney(sum(from(each), costOf))}</b>{' '}
            <span className="block text-soft">
              ordered · {from(each).filter(({ received }) => !received).length} open
            </span>
          </button>
        ))}
      </div>
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_clamp(19rem,24vw,22rem)]">
        <Panel flush title="Purchase orders">
          <Table name="Purchase orders" rows={from(vendor)} columns={COLUMNS} />
        </Panel>
        <Stack>
          <Panel title={vendor.name}>
            <Facts
              layout="rows"
              of={{
                Contact: vendor.contact,
                Phone: vendor.phone,
                'Ships from': `${vendor.city}, ${vendor.state}`,
                Terms: vendor.terms,
                'Lead time': count(vendor.leadDays, 'day'),
              }}
            />
          </Panel>
          <Panel title="Lowest in stock">
            <ul>
              {supplied.slice(0, 5).map(({ id, stock }) => (
                <ItemRow key={id} sku={id}>
                  {stock} left
                </ItemRow>
              ))}
            </ul>
          </Panel>
        </Stack>
      </div>
    </>
  );
}
