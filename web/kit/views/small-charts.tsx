import { max, min, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { share, whole, type Total } from '../data/numbers';
import { seriesColour } from './chart-colours';

interface Props {
  label: string;
  totals: readonly Total[];
  format?: (value: number) => string;
}

/** Horizontal bars. As a `funnel` they are centred, each in its own colour. */
export function Bars({
  label,
  totals,
  format = whole,
  funnel,
}: Props & { funnel?: boolean }): ReactNode {
  const most = max(totals, ({ value }) => value) ?? 0;
  return (
    <ul aria-label={label} className="bars">
      {totals.map((total, index) => (
        <li key={total.label}>
          <span className="truncate text-soft">{total.label}</span>
          <span
            className={funnel ? 'mx-auto h-[1.9em]' : 'h-[1.1em]'}
            style={{
              width: `${100 * share(total.value, most)}%`,
              background: seriesColour(funnel ? index : 0),
            }}
          />
          <span className="text-end font-semibold tabular-nums">{format(total.value)}</span>
        </li>
      ))}
    </ul>
  );
}

export function Donut({ label, totals, format = whole }: Props): ReactNode {
  const all = sum(totals, ({ value }) => value);
  return (
    <figure
      aria-label={label}
      className="flex flex-wrap items-center justify-center gap-x-5 gap-y-3"
    >
      <div className="grid size-36 shrink-0 place-items-center *:[grid-area:1/1]">
        <svg aria-hidden viewBox="0 0 40 40" className="size-full -rotate-90">
          {totals.map((total, index) => (
            <circle
              key={total.label}
              cx={20}
              cy={20}
              r={16}
              fill="none"
              strokeWidth={7}
              stroke={seriesColour(index)}
              pathLength={100}
              strokeDasharray={`${Math.max(0, 100 * share(total.value, all) - 0.5)} 100`}
              strokeDashoffset={
                -100 *
                share(
                  sum(totals.slice(0, index), ({ value }) => value),
                  all,
                )
              }
            />
          ))}
        </svg>
        <strong className="text-[1.25em]">{format(all)}</strong>
      </div>
      <ul className="grid min-w-40 flex-1 gap-1">
        {totals.map((total, index) => (
          <li key={total.label} className="flex items-center gap-2">
            <span
              className="size-2.5 shrink-0 rounded-full"
              style={{ background: seriesColour(index) }}
            />
            <span className="me-auto text-soft">{total.label}</span>
            <span className="font-semibold tabular-nums">{format(total.value)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** A half circle, filled to `value` of `total`. The children go in its middle. */
export function Gauge({
  label,
  value,
  total,
  reading = value,
  children,
}: {
  label: string;
  value: number;
  total: number;
  /** The large figure, where it is not the bare value. `children` go under it. */
  reading?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const arc = { d: 'M4 22a18 18 0 0 1 36 0', fill: 'none', strokeWidth: 6, pathLength: 100 };
  return (
    <figure
      aria-label={label}
      className="mx-auto grid w-full max-w-52 items-end text-center *:[grid-area:1/1]"
    >
      <svg aria-hidden viewBox="0 0 44 23">
        <path {...arc} stroke="var(--color-line)" />
        <path
          {...arc}
          stroke={seriesColour(0)}
          strokeDasharray={`${100 * share(value, total)} 100`}
        />
      </svg>
      <div>
        <strong className="block text-2xl leading-none">{reading}</strong> {children}
      </div>
    </figure>
  );
}

/** In the colour of the text around it. */
export function Sparkline({
  values,
  className = 'h-6 w-20',
}: {
  values: readonly number[];
  className?: string;
}): ReactNode {
  const [low = 0, high = 0] = [min(values), max(values)];
  const points = values.map(
    (value, index) =>
      `${100 * share(index, values.length - 1)},${95 - 90 * share(value - low, high - low)}`,
  );
  return (
    <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className={className}>
      <polyline
        points={points.join(' ')}
        fill="none"
        stroke="currentColor"
        strokeWidth={1.5}
        vectorEffect="non-scaling-stroke"
      />
    </svg>
  );
}
