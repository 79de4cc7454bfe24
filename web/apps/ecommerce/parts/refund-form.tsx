import type { ReactNode } from 'react';
import { money, toCents } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import type { Field } from '../../../kit/views/fields';
import { FormButton } from '../../../kit/views/form';
import { keptLines, netOf, refundValue, type Order } from '../data/orders';
import { itemName } from '../data/products';
import { storeSettings } from '../data/store';
import { refundOrder, shippingLeft } from '../data/work';
import { Sums } from './page';

type RefundValues = { shipping: number; reason: string; restocked: boolean } & Record<
  `FH-${string}`,
  number
>;

const REASONS = [
  'Customer changed their mind',
  'Damaged in transit',
  'Wrong item sent',
  'Arrived late',
];
const fieldOf = (sku: string): `FH-${string}` => sku as `FH-${string}`;

export function RefundButton({ order }: { order: Order }): ReactNode {
  const { restock } = storeSettings.use();
  const kept = keptLines(order);
  const quantitiesIn = (values: RefundValues): Record<string, number> =>
    Object.fromEntries(kept.map(({ sku }) => [sku, values[fieldOf(sku)] ?? 0]));
  return (
    <FormButton<RefundValues>
      label="Refund"
      title={`Refund order #${order.id}`}
      submit="Issue refund"
      disabled={netOf(order) <= 0}
      initial={{
        ...Object.fromEntries(kept.map(({ sku }) => [sku, 0])),
        shipping: 0,
        reason: nth(REASONS, 0),
        restocked: restock,
      }}
      fields={[
        ...kept.map(({ sku, quantity, price }): Field<RefundValues> => ({
          name: fieldOf(sku),
          label: itemName(sku),
          type: 'number',
          whole: true,
          optional: true,
          hint: `Up to ${quantity}, at ${money(price)}`,
        })),
        {
          name: 'shipping',
          label: 'Shipping to refund',
          type: 'number',
          optional: true,
          hint: `Up to ${money(shippingLeft(order))}`,
        },
        { name: 'reason', label: 'Reason', options: REASONS },
        { name: 'restocked', label: 'Restock these items', type: 'checkbox' },
      ]}
      onSubmit={(values) =>
        refundOrder(order, {
          quantities: quantitiesIn(values),
          shipping: toCents(values.shipping),
          reason: values.reason,
          restocked: values.restocked,
        })
      }
    >
      {(values) => {
        const goods = refundValue(order, quantitiesIn(values));
        return (
          <div className="rounded-xl bg-well p-3">
            <Sums
              rows={[
                ['Items', goods, 'after discount, with tax'],
                ['Shipping', values.shipping],
                ['Refund total', goods + values.shipping, `of ${money(netOf(order))} available`],
              ]}
            />
          </div>
        );
      }}
    </FormButton>
  );
}
