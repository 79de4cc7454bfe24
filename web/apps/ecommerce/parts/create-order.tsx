import type { ReactNode } from 'react';
import { now } from '../../../kit/data/dates';
import { toCents } from '../../../kit/data/numbers';
import { FormButton } from '../../../kit/views/form';
import { customers } from '../data/customers';
import { discounts } from '../data/marketing';
import { orders } from '../data/orders';
import { addStock, itemName, itemOf, variants } from '../data/products';
import { useOpen } from './paths';

const TAX_RATE = 0.08;

export function CreateOrder(): ReactNode {
  const open = useOpen();
  const [buyers, stock, codes] = [customers.use(), variants.use(), discounts.use()];
  return (
    <FormButton
      label="Create order"
      tone="primary"
      title="New phone order"
      submit="Charge card on file"
      initial={{ customerId: 'C-5001', sku: '', quantity: 1, shipping: 8, code: '' }}
      fields={[
        {
          name: 'customerId',
          label: 'Buyer',
          options: buyers.map(({ id, name }) => [id, name] as const),
        },
        { name: 'sku', label: 'Item', options: stock.map(({ id }) => [id, itemName(id)] as const) },
        { name: 'quantity', label: 'Quantity', type: 'number', min: 1, whole: true },
        { name: 'shipping', label: 'Shipping charge', type: 'number', max: 500 },
        { name: 'code', label: 'Discount code', optional: true },
      ]}
      onSubmit={({ customerId, sku, quantity, shipping, code }) => {
        const item = itemOf(sku);
        const discount = codes.find((each) => each.active && each.code === code.toUpperCase());
        if (code && !discount) return 'That is not an active discount code.';
        if (quantity > item.stock) return `Only ${item.stock} of ${itemName(sku)} are in stock.`;
        addStock(sku, -quantity);
        const order = orders.add({
          customerId,
          placed: now(),
          channel: 'Phone',
          lines: [{ sku, quantity, price: item.price }],
          code: discount?.code ?? '',
          discountRate: discount?.rate ?? 0,
          shipping: toCents(shipping),
          taxRate: TAX_RATE,
          refunds: [],
          comments: [],
          picked: {},
          signals: [],
        });
        return open('orders', order.id);
      }}
    />
  );
}
