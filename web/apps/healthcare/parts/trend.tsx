import type { ReactNode } from 'react';
import { numberFormat, type Total } from '../../../kit/data/numbers';
import { Chart } from '../../../kit/views/chart';

const format = numberFormat({ maximumFractionDigits: 2 });

/** One measure over time, between the ends of its normal range. */
export function Trend({
  name,
  unit,
  points,
  normal = [],
  className = 'h-40',
}: {
  name: string;
  unit: string;
  points: Total[];
  normal?: readonly number[];
  className?: string;
}): ReactNode {
  return (
    <div className="px-3 pt-2 [--series-1:var(--safe)] [--series-2:var(--danger)]">
      <h2 className="font-bold text-accent">
        {name} trend <span className="font-normal text-soft">{unit}</span>
      </h2>
      <Chart
        label={`${name} trend`}
        className={className}
        fromZero={false}
        format={format}
        labels={points.map(({ label }) => label)}
        series={[
          { name, as: 'area', values: points.map(({ value }) => value) },
          ...normal.map((limit, index) => ({
            name: index === 0 ? 'Lower limit' : 'Upper limit',
            as: 'dashed' as const,
            values: points.map(() => limit),
          })),
        ]}
      />
    </div>
  );
}
