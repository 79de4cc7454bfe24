import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { money } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListFilters, ListSearch } from '../../../kit/views/list-tools';
import { Tabs } from '../../../kit/views/record';
import { orders, type Order } from '../data/orders';
import { MEASURES, periodOf } from '../data/sales';
import { fulfillmentOf } from '../data/work';
import { CreateOrder } from '../parts/create-order';
import { useOrderColumns } from '../parts/order-columns';
import { OrderPage } from '../parts/order-page';
import { StatStrip, TitleBar } from '../parts/page';
import { useOpenId } from '../parts/paths';

const VIEWS = {
  All: () => true,
  Unfulfilled: (order: Order) => fulfillmentOf(order) === 'Unfulfilled',
  'On hold': (order: Order) => fulfillmentOf(order) === 'On hold',
  Returns: (order: Order) => order.refunds.length > 0,
};
type OrderView = keyof typeof VIEWS;

function OrderList({ all }: { all: readonly Order[] }): ReactNode {
  const [view, setView] = useView<OrderView>('view', 'All');
  const list = useList('Orders', all.filter(VIEWS[view]), {
    columns: useOrderColumns(),
    sort: '-Order',
    filters: { Channel: ({ channel }) => channel },
  });
  const week = periodOf(all, 7);
  return (
    <>
      <TitleBar title="Orders">
        <ExportButton list={list} />
        <CreateOrder />
      </TitleBar>
      <StatStrip
        of={{
          'Orders, last 7 days': week.orders.length,
          'Items ordered': MEASURES['Units sold'].of(week),
          'Total sales': money(MEASURES['Total sales'].of(week)),
          Refunds: money(sum(week.refunds, ({ amount }) => amount)),
          'Orders fulfilled': week.orders.filter(({ shipment }) => shipment).length,
        }}
      />
      <div className="panel">
        <div className="list-tools">
          <Tabs
            label="View"
            className="me-auto"
            options={Object.keys(VIEWS) as OrderView[]}
            value={view}
            onChange={setView}
          />
          <ListSearch list={list} />
          <ListFilters list={list} />
        </div>
        <Grid list={list} />
      </div>
    </>
  );
}

export default function Orders(): ReactNode {
  const [all, id] = [orders.use(), useOpenId()];
  if (!id) return <OrderList all={all} />;
  const order = orders.find(id);
  return order ? (
    <OrderPage order={order} />
  ) : (
    <TitleBar
      title="Order not found"
      back="orders"
      note="Check its number, or search for it above."
    />
  );
}
