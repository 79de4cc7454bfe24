import { count } from '../../../../src/core/text';
import { monthDay, time } from '../../../kit/data/dates';
import { money } from '../../../kit/data/numbers';
import { columnsOf, type Column } from '../../../kit/views/column';
import { buyerOf } from '../data/customers';
import { paidFor, unitsIn, type Order } from '../data/orders';
import { itemName } from '../data/products';
import { fulfillmentOf, paymentOf } from '../data/work';
import { Status } from './page';
import { useOpen } from './paths';
import { Thumbnail } from './thumbnail';

const column = columnsOf<Order>();

export function useOrderColumns(...only: string[]): Column<Order>[] {
  const open = useOpen();
  const all = [
    column.open(
      'Order',
      ({ id }) => `#${id}`,
      ({ id }) => open('orders', id),
    ),
    column.date('Date', 'placed', (when) => `${monthDay(when)} at ${time(when)}`),
    column.text('Customer', (order) => buyerOf(order).name),
    column.text('Channel', 'channel'),
    column.number('Total', paidFor, money),
    column.text('Payment', paymentOf, (order) => <Status of={paymentOf(order)} />),
    column.text('Fulfillment', fulfillmentOf, (order) => <Status of={fulfillmentOf(order)} />),
    column.text(
      'Items',
      ({ lines }) => count(unitsIn(lines), 'item'),
      ({ lines }) => (
        <span
          role="img"
          aria-label={lines.map(({ sku }) => itemName(sku)).join('; ')}
          className="-my-1 flex gap-1"
        >
          {lines.map(({ sku }) => (
            <Thumbnail key={sku} sku={sku} className="size-7 rounded-md" />
          ))}
        </span>
      ),
    ),
  ];
  return only.length > 0 ? all.filter(({ title }) => only.includes(title)) : all;
}
