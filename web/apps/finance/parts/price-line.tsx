import type { ReactNode } from 'react';
import { monthDay } from '../../../kit/data/dates';
import { numberFormat } from '../../../kit/data/numbers';
import { Chart } from '../../../kit/views/chart';
import { RANGES, historyOf, type Range } from '../data/history';
import type { Instrument } from '../data/securities';

const MOST_POINTS = 63;
const price = numberFormat({ maximumFractionDigits: 2 });

export function PriceLine({
  of,
  range,
  className,
}: {
  of: Instrument;
  range: Range;
  className: string;
}): ReactNode {
  const stride = Math.ceil(RANGES[range] / MOST_POINTS);
  const bars = historyOf(of)
    .slice(-RANGES[range])
    .filter((_, index) => (index + 1) % stride === 0);
  return (
    <Chart
      label={`${of.name}, ${range}`}
      labels={bars.map(({ day }) => monthDay(day))}
      series={[{ name: 'Close', as: 'area', values: bars.map(({ close }) => close) }]}
      format={price}
      fromZero={false}
      className={className}
    />
  );
}
