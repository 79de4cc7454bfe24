import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { compactMoney, totalsBy, wholeMoney } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Panel, Tabs } from '../../../kit/views/record';
import { Bars, Donut } from '../../../kit/views/small-charts';
import { buyerOf } from '../data/customers';
import { orders, paidFor, priceOf } from '../data/orders';
import { MEASURES, MEASURE_NAMES, periodOf } from '../data/sales';
import { Sums, TitleBar } from '../parts/page';
import { BestSellers, Headline, Trend } from '../parts/trend';

const RANGES = { 'Last 7 days': 7, 'Last 14 days': 14, 'Last 30 days': 30 };
type DateRange = keyof typeof RANGES;

export default function Analytics(): ReactNode {
  const [chosen, setChosen] = useView<DateRange>('range', 'Last 30 days');
  const all = orders.use();
  const periods = {
    period: periodOf(all, RANGES[chosen]),
    before: periodOf(all, RANGES[chosen], 1),
  };
  const { period } = periods;
  const total = (part: 'subtotal' | 'discount' | 'tax'): number =>
    sum(period.orders, (order) => priceOf(order)[part]);
  return (
    <>
      <TitleBar title="Analytics">
        <Tabs
          label="Date range"
          options={Object.keys(RANGES) as DateRange[]}
          value={chosen}
          onChange={setChosen}
        />
      </TitleBar>
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        {MEASURE_NAMES.map((name) => (
          <div key={name} className="panel px-4 py-3">
            <h2 className="font-semibold">{name}</h2>
            <Headline measure={name} {...periods} />
          </div>
        ))}
      </div>
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-3">
        <Panel title="Total sales over time" className="lg:col-span-2">
          <Trend measure="Total sales" {...periods} />
        </Panel>
        <Panel title="Total sales breakdown">
          <div className="leading-7">
            <Sums
              rows={[
                ['Gross sales', total('subtotal')],
                ['Discounts', -total('discount')],
                ['Shipping', sum(period.orders, ({ shipping }) => shipping)],
                ['Taxes', total('tax')],
                ['Refunds', -sum(period.refunds, ({ amount }) => amount)],
                ['Total sales', MEASURES['Total sales'].of(period)],
              ]}
            />
          </div>
        </Panel>
        <Panel title="Order value by channel">
          <Donut
            label="Order value by channel"
            format={compactMoney}
            totals={totalsBy(period.orders, ({ channel }) => channel, paidFor)}
          />
        </Panel>
        <Panel title="Order value by city">
          <Bars
            label="Order value by city"
            format={wholeMoney}
            totals={totalsBy(period.orders, (order) => buyerOf(order).city, paidFor).slice(0, 9)}
          />
        </Panel>
        <BestSellers period={period} />
      </div>
    </>
  );
}
