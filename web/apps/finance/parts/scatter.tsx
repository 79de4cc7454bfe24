import { max, ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { percent } from '../../../kit/data/numbers';
import type { Fit, Observation } from '../data/regression';

export function Scatter({
  points,
  fit: { alpha, beta },
  across,
  up,
}: {
  points: readonly Observation[];
  fit: Fit;
  across: string;
  up: string;
}): ReactNode {
  const reach = (axis: 'x' | 'y'): number =>
    1.12 * (max(points, (point) => Math.abs(point[axis])) ?? 1);
  const [wide, tall] = [reach('x'), reach('y')];
  const left = (x: number): number => 50 + (50 * x) / wide;
  const top = (y: number): number => 50 - (50 * y) / tall;
  const dots = (some: readonly Observation[]): string =>
    some.map(({ x, y }) => `M${left(x)} ${top(y)}h0.001`).join('');
  const [columns, rows] = [ticks(-wide, wide, 6), ticks(-tall, tall, 8)];
  return (
    <figure className="flex min-w-0 flex-col border">
      <figcaption className="flex flex-wrap justify-between gap-x-4 bg-well px-2 py-1">
        <b className="text-(--series-1)">
          Y = {beta.toFixed(3)} X {alpha < 0 ? '-' : '+'} {Math.abs(100 * alpha).toFixed(3)}%
        </b>
        <span>
          X: {across} · Y: {up} · White: latest
        </span>
      </figcaption>
      <div className="relative ms-[7ch] me-5 mt-3 mb-7 min-h-96 flex-1 border text-soft">
        <svg
          role="img"
          aria-label={`Returns of ${up} against ${across}, with the fitted line`}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className="plot"
        >
          <path
            stroke="#33373e"
            strokeDasharray="1 3"
            d={[
              ...columns.map((x) => `M${left(x)} 0V100`),
              ...rows.map((y) => `M0 ${top(y)}H100`),
            ].join('')}
          />
          <path stroke="#6b707a" d="M50 0V100M0 50H100" />
          <path stroke="var(--accent)" strokeWidth={6} strokeLinecap="round" d={dots(points)} />
          <path stroke="#fff" strokeWidth={10} strokeLinecap="round" d={dots(points.slice(0, 1))} />
          <path
            stroke="var(--series-1)"
            strokeWidth={2}
            d={`M0 ${top(alpha - beta * wide)}L100 ${top(alpha + beta * wide)}`}
          />
        </svg>
        {columns.map((x) => (
          <span
            key={x}
            className="absolute top-full mt-1 -translate-x-1/2"
            style={{ left: `${left(x)}%` }}
          >
            {percent(x)}
          </span>
        ))}
        {rows.map((y) => (
          <span
            key={y}
            className="absolute right-full me-1.5 -translate-y-1/2"
            style={{ top: `${top(y)}%` }}
          >
            {percent(y)}
          </span>
        ))}
      </div>
    </figure>
  );
}
