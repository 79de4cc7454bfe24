import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { monthName } from '../../../kit/data/dates';
import { compactMoney, percent, share, totalsBy, wholeMoney } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Chart } from '../../../kit/views/chart';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Choice } from '../../../kit/views/list-tools';
import { Stat, Tabs } from '../../../kit/views/record';
import { Bars, Donut } from '../../../kit/views/small-charts';
import { MONTHLY_QUOTA, MONTHS, ORDERS, SELLERS, regionOf, type Order } from '../data/sales';
import { Page, Rubric } from '../parts/page';
import { profilePath } from '../parts/paths';

const column = columnsOf<Order>();
const columns = [
  column.text('Customer', 'customer'),
  column.text('Product', 'product'),
  column.link(
    'Seller',
    ({ seller }) => seller.name,
    ({ seller }) => profilePath(seller.id),
  ),
  column.date('Closed', 'closed'),
  column.number('Amount', 'amount', wholeMoney),
];
const amountOf = ({ amount }: Order): number => amount;

export default function SalesDashboard(): ReactNode {
  const [region, setRegion] = useView('region', 'All regions');
  const [span, setSpan] = useView('months', '12');
  const months = MONTHS.slice(-Number(span));
  const sellers = SELLERS.filter(
    (seller) => region === 'All regions' || regionOf(seller) === region,
  );
  const byMonth = months.map((month) =>
    ORDERS.filter(
      ({ seller, closed }) => sellers.includes(seller) && closed.startsWith(month.slice(0, 7)),
    ),
  );
  const orders = byMonth.flat();
  const [booked, plan] = [sum(orders, amountOf), sellers.length * MONTHLY_QUOTA];
  return (
    <Page
      kicker="Closed months only"
      title="Sales dashboard"
      actions={
        <>
          <Tabs
            label="Region"
            options={['All regions', 'West', 'East']}
            value={region}
            onChange={setRegion}
          />
          <Choice
            label="Period"
            value={span}
            onChange={setSpan}
            options={['12', '6', '3'].map((each) => [each, `Last ${each} months`] as const)}
          />
        </>
      }
    >
      <div className="grid grid-cols-1 gap-x-8 gap-y-5 lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]">
        <div className="grid grid-cols-1 gap-2">
          <div className="grid grid-cols-2 gap-4 sm:grid-cols-4 [&_strong]:text-[32px]!">
            <Stat label="Bookings" value={compactMoney(booked)} />
            <Stat label="Against plan" value={percent(share(booked, plan * months.length))} />
            <Stat label="Orders" value={orders.length} />
            <Stat label="Average order" value={compactMoney(share(booked, orders.length))} />
          </div>
          <Chart
            label="Bookings against plan"
            className="h-44"
            format={compactMoney}
            labels={months.map(monthName)}
            series={[
              { name: 'Bookings', values: byMonth.map((each) => sum(each, amountOf)) },
              { name: 'Plan', as: 'dashed', values: months.map(() => plan) },
            ]}
          />
        </div>
        <div className="panel grid grid-rows-[auto_1fr] items-center gap-3 p-5">
          <h2 className="serif text-xl font-semibold">What we sold</h2>
          <Donut
            label="Bookings by product"
            format={compactMoney}
            totals={totalsBy(orders, ({ product }) => product, amountOf)}
          />
        </div>
        <Rubric title="Biggest wins" className="gap-0!">
          <Table
            name="Biggest wins"
            columns={columns}
            rows={orders.toSorted((a, b) => b.amount - a.amount).slice(0, 5)}
          />
        </Rubric>
        <Rubric title="Leaderboard" className="[&_.bars]:gap-y-4!">
          <Bars
            label="Bookings by seller"
            format={compactMoney}
            totals={totalsBy(orders, ({ seller }) => seller.name, amountOf)}
          />
        </Rubric>
      </div>
    </Page>
  );
}
