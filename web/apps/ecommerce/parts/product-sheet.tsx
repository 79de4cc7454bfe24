import type { ReactNode } from 'react';
import { percent, share, toCents } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { columnsOf } from '../../../kit/views/column';
import { Form } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import { Sheet } from '../../../kit/views/sheet';
import { keptLines, unitsIn } from '../data/orders';
import {
  addStock,
  itemOf,
  products,
  purchaseOrders,
  variants,
  type Product,
  type Variant,
} from '../data/products';
import { useWork } from '../data/work';
import { Thumbnail } from './thumbnail';

export function ProductSheet({
  product,
  onClose,
}: {
  product: Product;
  onClose: () => void;
}): ReactNode {
  const own = variants.use().filter(({ productId }) => productId === product.id);
  const work = useWork();
  const promised = [...work.toPack, ...work.held].flatMap(keptLines);
  const incoming = purchaseOrders
    .use()
    .filter(({ received }) => !received)
    .flatMap(({ lines }) => lines);
  const column = columnsOf<Variant>();
  return (
    <Sheet place="side" title={product.name} onClose={onClose}>
      <div className="grid grid-cols-3 gap-3">
        {own.map(({ id }) => (
          <Thumbnail key={id} sku={id} className="h-32 w-full rounded-xl" />
        ))}
      </div>
      <Table
        name="Variants"
        rows={own}
        columns={[
          column.text('Color', 'color'),
          column.text('SKU', 'id'),
          column.text('Bin', 'bin'),
          column.sum('Committed', ({ id }) => unitsIn(promised.filter(({ sku }) => sku === id))),
          column.sum('Incoming', ({ id }) => unitsIn(incoming.filter(({ sku }) => sku === id))),
          column.sum('Available', 'stock'),
        ]}
      />
      <Panel title="Adjust stock">
        <Form
          title={`Adjust ${product.id}`}
          submit="Adjust"
          initial={{ sku: nth(own, 0).id, by: 0 }}
          fields={[
            {
              name: 'sku',
              label: 'Variant',
              options: own.map(({ id, color }) => [id, color] as const),
            },
            {
              name: 'by',
              label: 'Adjust by',
              type: 'number',
              whole: true,
              min: -10_000,
              max: 10_000,
            },
          ]}
          onSubmit={({ sku, by }) =>
            itemOf(sku).stock + by < 0
              ? `Only ${itemOf(sku).stock} are available to remove.`
              : addStock(sku, by)
          }
        />
      </Panel>
      <Panel
        title="Pricing"
        tools={
          <span className="text-soft">
            {percent(share(product.price - product.cost, product.price))} margin
          </span>
        }
      >
        <Form
          title={`Price ${product.id}`}
          submit="Save prices"
          initial={{ price: product.price, cost: product.cost }}
          fields={[
            { name: 'price', label: 'Price', type: 'number', min: 0.01, max: 100_000 },
            { name: 'cost', label: 'Cost per item', type: 'number', max: 100_000 },
          ]}
          onSubmit={({ price, cost }) =>
            products.update(product.id, { price: toCents(price), cost: toCents(cost) })
          }
        />
      </Panel>
    </Sheet>
  );
}
