import clsx from 'clsx';
import type { ReactNode } from 'react';
import { monthDay } from '../../../kit/data/dates';
import { compactMoney, money, percent, share, whole } from '../../../kit/data/numbers';
import { Chart } from '../../../kit/views/chart';
import { Panel } from '../../../kit/views/record';
import { MEASURES, bestSellers, daily, type Measure, type Period } from '../data/sales';
import { ItemRow } from './thumbnail';

interface Props {
  measure: Measure;
  period: Period;
  before: Period;
}

export function Headline({ measure, period, before }: Props): ReactNode {
  const { of, format } = MEASURES[measure];
  const change = share(of(period) - of(before), of(before));
  return (
    <span className="flex flex-wrap items-baseline gap-x-2">
      <strong className="text-xl font-bold tabular-nums">{format(of(period))}</strong>
      <span className={clsx('text-xs font-semibold', change < 0 ? 'text-soft' : 'text-safe')}>
        {change < 0 ? '↓' : '↑'} {percent(Math.abs(change))}
      </span>
    </span>
  );
}

export function Trend({ measure, period, before }: Props): ReactNode {
  return (
    <Chart
      label={`${measure} by day`}
      className="h-44"
      labels={period.days.map(monthDay)}
      format={MEASURES[measure].format === money ? compactMoney : whole}
      series={[
        { name: `Last ${period.days.length} days`, values: daily(period, measure), as: 'area' },
        { name: 'Previous period', values: daily(before, measure), as: 'dashed' },
      ]}
    />
  );
}

export function BestSellers({ period }: { period: Period }): ReactNode {
  return (
    <Panel title="Best sellers">
      <ul>
        {bestSellers(period)
          .slice(0, 4)
          .map(({ label, value }) => (
            <ItemRow key={label} sku={label}>
              {money(value)}
            </ItemRow>
          ))}
      </ul>
    </Panel>
  );
}
