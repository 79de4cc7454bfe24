import clsx from 'clsx';
import { max, min, nice, sum, ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { compact, share } from '../data/numbers';
import { seriesColour } from './chart-colours';

export interface Series {
  name: string;
  /** A line stops where they do. */
  values: readonly number[];
  as?: 'bar' | 'line' | 'area' | 'dashed';
}

interface Props {
  label: string;
  labels: readonly string[];
  series: readonly Series[];
  format?: (value: number) => string;
  stacked?: boolean;
  /** Of whole things, so that the scale has no halves. */
  counts?: boolean;
  /** False lets a line fill the height, as a price or a temperature should. */
  fromZero?: boolean;
  /** Sets the height. */
  className?: string;
}

const MOST_LABELS = 12;

export function Legend({ names }: { names: readonly string[] }): ReactNode {
  return (
    <ul className="flex flex-wrap justify-center gap-x-4 text-[0.88em] text-soft">
      {names.map((name, index) => (
        <li key={name} className="flex items-center gap-1.5">
          <span className="size-2.5 rounded-xs" style={{ background: seriesColour(index) }} />
          {name}
        </li>
      ))}
    </ul>
  );
}

/** Bars and lines over labelled steps. The plot stretches to its box, and the text does not. */
export function Chart({
  label,
  labels,
  series,
  format = compact,
  stacked,
  counts,
  fromZero = true,
  className = 'h-52',
}: Props): ReactNode {
  const bars = series.filter(({ as = 'bar' }) => as === 'bar');
  const below = (step: number, count: number): number =>
    stacked ? sum(bars.slice(0, count), ({ values }) => values[step]) : 0;
  const reach = [
    ...series.flatMap(({ values }) => values),
    ...(fromZero ? labels.map((_, step) => below(step, bars.length)) : []),
  ];
  const [least = 0, most = 0] = [min(reach), max(reach)];
  const [low, high] = nice(least, most > least ? most : least + 1, 4);
  const x = (step: number): number => (100 * (step + 0.5)) / labels.length;
  const y = (value: number): number => 100 - 100 * share(value - low, high - low);
  const slotWidth = 68 / labels.length;
  const barWidth = stacked ? slotWidth : slotWidth / bars.length;
  const every = Math.ceil(
    labels.length / (labels.some(({ length }) => length > 4) ? MOST_LABELS / 2 : MOST_LABELS),
  );
  const marks = ticks(low, high, 4).filter((mark) => !counts || Number.isInteger(mark));

  function draw(each: Series, index: number): ReactNode {
    const colour = seriesColour(index);
    const place = bars.indexOf(each);
    if (place >= 0)
      return each.values.map((value, step) => {
        const [from, to] = [y(Math.max(low, below(step, place))), y(below(step, place) + value)];
        return (
          <rect
            key={`${index} ${step}`}
            fill={colour}
            x={x(step) - slotWidth / 2 + (stacked ? 0 : place * barWidth)}
            width={barWidth}
            y={Math.min(from, to)}
            height={Math.abs(from - to)}
          />
        );
      });
    const points = each.values.map((value, step) => `${x(step)},${y(value)}`).join(' ');
    return (
      <g key={index}>
        {each.as === 'area' && (
          <polygon
            points={`${x(0)},100 ${points} ${x(each.values.length - 1)},100`}
            fill={colour}
            opacity={0.14}
          />
        )}
        <polyline
          points={points}
          fill="none"
          stroke={colour}
          strokeWidth={2}
          strokeLinejoin="round"
          strokeDasharray={each.as === 'dashed' ? '5 4' : undefined}
        />
      </g>
    );
  }

  return (
    <figure aria-label={label} className="chart">
      <div className={clsx('chart-plot', className)}>
        <div aria-hidden className="chart-scale">
          {marks.map((mark) => (
            <span key={mark} style={{ top: `${y(mark)}%` }}>
              {format(mark)}
            </span>
          ))}
        </div>
        <svg role="img" aria-label={label} viewBox="0 0 100 100" preserveAspectRatio="none">
          {marks.map((mark) => (
            <line key={mark} x2={100} y1={y(mark)} y2={y(mark)} stroke="var(--color-line)" />
          ))}
          {series.map(draw)}
          {labels.map((name, step) => (
            <rect
              key={step}
              className="chart-step"
              x={(100 * step) / labels.length}
              width={100 / labels.length}
              height={100}
            >
              <title>
                {[
                  name,
                  ...series.flatMap(({ name: what, values: { [step]: value } }) =>
                    value === undefined ? [] : `${what}: ${format(value)}`,
                  ),
                ].join('\n')}
              </title>
            </rect>
          ))}
        </svg>
        <div aria-hidden className="chart-labels">
          {labels.map(
            (name, step) =>
              step % every === 0 && (
                <span key={step} style={{ left: `${x(step)}%` }}>
                  {name}
                </span>
              ),
          )}
        </div>
      </div>
      {series.length > 1 && <Legend names={series.map(({ name }) => name)} />}
    </figure>
  );
}
