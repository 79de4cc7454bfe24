import { Package, ShieldAlert, Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { count } from '../../../../src/core/text';
import { useView } from '../../../kit/state/view';
import { buttonClass } from '../../../kit/ui/button';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import { Sparkline } from '../../../kit/views/small-charts';
import { orders } from '../data/orders';
import { MEASURE_NAMES, daily, periodOf, type Measure } from '../data/sales';
import { useWork } from '../data/work';
import { useOrderColumns } from '../parts/order-columns';
import { TitleBar } from '../parts/page';
import { pathTo } from '../parts/paths';
import { BestSellers, Headline, Trend } from '../parts/trend';

export default function Home(): ReactNode {
  const [measure, setMeasure] = useView<Measure>('measure', 'Total sales');
  const [all, { toPack, held, low }] = [orders.use(), useWork()];
  const periods = { period: periodOf(all, 30), before: periodOf(all, 30, 1) };
  const columns = useOrderColumns('Order', 'Customer', 'Total', 'Fulfillment', 'Items');
  const chores = [
    ['fulfillment', `${count(toPack.length, 'order')} to fulfill`, Package],
    ['fraud', `${count(held.length, 'order')} on hold`, ShieldAlert],
    ['products', `${count(low.length, 'variant')} low in stock`, Tag],
  ] as const;
  return (
    <>
      <TitleBar title="Home">
        {chores.map(([screen, text, Icon]) => (
          <Link key={screen} to={pathTo(screen)} className={buttonClass()}>
            <Icon /> {text}
          </Link>
        ))}
      </TitleBar>
      <div className="panel grid grid-cols-1 gap-2 p-2">
        <div className="grid grid-cols-2 gap-2 lg:grid-cols-4">
          {MEASURE_NAMES.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === measure}
              className="flex items-end justify-between rounded-lg px-3 py-2 text-start hover:bg-well aria-pressed:bg-page"
              onClick={() => setMeasure(name)}
            >
              <span>
                <span className="font-semibold">{name}</span>
                <Headline measure={name} {...periods} />
              </span>
              <Sparkline
                values={daily(periods.period, name).slice(-12)}
                className="h-7 w-14 text-(--series-0) max-roomy:hidden"
              />
            </button>
          ))}
        </div>
        <Trend measure={measure} {...periods} />
      </div>
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]">
        <Panel flush title="Latest orders">
          <Table name="Latest orders" rows={all.slice(0, 6)} columns={columns} />
        </Panel>
        <BestSellers period={periods.period} />
      </div>
    </>
  );
}
