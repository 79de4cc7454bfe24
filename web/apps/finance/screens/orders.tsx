import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { decimal, whole } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ListTools } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import {
  averagePrice,
  executions,
  orders,
  sendToMarket,
  type Execution,
  type Order,
} from '../data/orders';
import { useSecurity } from '../data/securities';
import { Side, Ticker, stamp } from '../parts/figures';
import { Screen, Stack } from '../parts/screen';
import { Depth, OrderTicket } from '../parts/ticket';

const fillsOf = ({ id }: Order): Execution[] =>
  executions.all().filter(({ orderId }) => orderId === id);
const priceOrDash = (price: number): string => (price ? decimal(price) : '--');
const column = columnsOf<Order>();
const columns = [
  column.text('Order', 'id'),
  column.date('Time', 'at', stamp),
  column.text('Account', 'accountId'),
  column.text('Side', 'side', ({ side }) => <Side side={side} />),
  column.text('Ticker', 'ticker', ({ ticker }) => <Ticker id={ticker} to="orders" />),
  column.number('Qty', 'quantity'),
  column.number('Limit', 'limit', (limit) => (limit ? decimal(limit) : 'MKT')),
  column.number('Done', (order) => sum(fillsOf(order), ({ quantity }) => quantity)),
  column.number('Avg Px', (order) => averagePrice(fillsOf(order)), priceOrDash),
  column.status('Status', 'status', { Working: 'caution', Filled: 'safe' }),
];

function reportOn(order: Order): string {
  const what = `${order.id} ${order.status.toLowerCase()}: ${order.side} ${whole(order.quantity)} ${order.ticker}`;
  return `${what} at ${decimal(order.status === 'Filled' ? averagePrice(fillsOf(order)) : order.limit)}`;
}

export default function Orders(): ReactNode {
  const { id, name } = useSecurity();
  const all = orders.use();
  const [notice, setNotice] = useView<{ orderId?: string; refusal?: string }>('notice', {});
  const latest = orders.find(notice.orderId);
  const actions = column.actions(
    (order) =>
      order.status === 'Working' && (
        <>
          <Button
            aria-label={`To market ${order.id}`}
            onClick={() => setNotice({ orderId: order.id, refusal: sendToMarket(order) })}
          >
            To market
          </Button>
          <Button
            aria-label={`Cancel ${order.id}`}
            onClick={() => {
              orders.update(order.id, { status: 'Canceled' });
              setNotice({ orderId: order.id });
            }}
          >
            Cancel
          </Button>
        </>
      ),
  );
  const list = useList('Orders', all, {
    columns: [...columns, actions],
    filters: { Status: ({ status }) => status, Account: ({ accountId }) => accountId },
    pageSize: 20,
  });
  return (
    <Screen code="OMS" className="lg:grid-cols-[34em_minmax(0,1fr)]">
      <Stack>
        <Panel
          title={`Ticket: ${id} ${name}`}
          className="[--bar:#173d24] [&_.form]:gap-2 [&_.form-fields]:grid-cols-2 [&_.form-fields]:gap-y-1 sm:[&_.form-fields]:grid-cols-4 [&_.field:last-child]:col-span-full"
        >
          <OrderTicket onPlaced={(order) => setNotice({ orderId: order.id })} />
        </Panel>
        <Panel title="Market depth" flush>
          <Depth />
        </Panel>
      </Stack>
      <Panel title="Blotter" flush>
        <p
          role="status"
          className={`bg-well px-2 py-1.5 font-bold ${notice.refusal ? 'text-danger' : 'text-caution'}`}
        >
          {notice.refusal ??
            (latest
              ? reportOn(latest)
              : `Working orders: ${all.filter(({ status }) => status === 'Working').length}`)}
        </p>
        <ListTools list={list} />
        <div className="[--cell:4px_7px]">
          <Grid list={list} />
        </div>
      </Panel>
    </Screen>
  );
}
