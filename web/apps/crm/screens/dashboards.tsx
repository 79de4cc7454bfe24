import { range, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { monthName, monthStart } from '../../../kit/data/dates';
import { compactMoney, percent, share, totalsBy } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Chart } from '../../../kit/views/chart';
import { Choice } from '../../../kit/views/list-tools';
import { Panel, Stat } from '../../../kit/views/record';
import { Bars, Donut, Gauge } from '../../../kit/views/small-charts';
import { accountName } from '../data/accounts';
import { activities } from '../data/activities';
import {
  PATH,
  amountOf,
  isOpen,
  isWon,
  opportunities,
  type Opportunity,
} from '../data/opportunities';
import { SELLERS, users } from '../data/team';
import { PageHeader } from '../parts/page';

export default function Dashboards(): ReactNode {
  const [seller, setSeller] = useView('seller', '');
  const theirs = (owner: string): boolean => !seller || owner === seller;
  const deals = opportunities.use().filter(({ owner }) => theirs(owner));
  const [open, won] = [deals.filter(isOpen), deals.filter(isWon)];
  const [quota, closed] = [
    sum(users.use(), (user) => (theirs(user.name) ? user.quota : 0)),
    sum(won, amountOf),
  ];
  const months = range(-3, 4).map(monthStart);
  const byMonth = (rows: Opportunity[]): number[] =>
    months.map((month) =>
      sum(
        rows.filter(({ closes }) => closes.startsWith(month.slice(0, 7))),
        amountOf,
      ),
    );
  return (
    <>
      <PageHeader
        object="dashboards"
        eyebrow="Dashboard"
        title="Sales Leadership"
        actions={
          <Choice
            label="View as"
            value={seller}
            options={[['', 'Whole team'], ...SELLERS]}
            onChange={setSeller}
          />
        }
      />
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2 xl:grid-cols-3">
        <Panel title="Closed against quota">
          <Gauge
            label="Quota attainment"
            value={closed}
            total={quota}
            reading={compactMoney(closed)}
          >
            of {compactMoney(quota)}
          </Gauge>
          <div className="mt-4 flex justify-around text-center">
            <Stat label="Win rate" value={percent(share(won.length, deals.length - open.length))} />
            <Stat label="Average deal" value={compactMoney(share(closed, won.length))} />
          </div>
        </Panel>
        <Panel title="Open pipeline by stage">
          <Bars
            funnel
            label="Open pipeline by stage"
            format={compactMoney}
            totals={PATH.slice(0, -1).map((label) => ({
              label,
              value: sum(
                open.filter(({ stage }) => stage === label),
                amountOf,
              ),
            }))}
          />
        </Panel>
        <Panel title="Pipeline by source">
          <Donut
            label="Pipeline by source"
            format={compactMoney}
            totals={totalsBy(open, ({ source }) => source, amountOf)}
          />
        </Panel>
        <Panel title="Revenue by close month">
          <Chart
            stacked
            label="Revenue by close month"
            className="h-40"
            format={compactMoney}
            labels={months.map(monthName)}
            series={[
              { name: 'Won', values: byMonth(won) },
              { name: 'Open', values: byMonth(open) },
            ]}
          />
        </Panel>
        <Panel title="Top accounts, open">
          <Bars
            label="Top accounts"
            format={compactMoney}
            totals={totalsBy(open, accountName, amountOf).slice(0, 8)}
          />
        </Panel>
        <Panel title="Completed activities">
          <Bars
            label="Completed activities"
            totals={totalsBy(
              activities.use().filter(({ done, owner }) => done && theirs(owner)),
              ({ owner, kind }) => (seller ? kind : owner),
            )}
          />
        </Panel>
      </div>
    </>
  );
}
