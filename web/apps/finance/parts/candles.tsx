import { max, ticks } from 'd3-array';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { useState } from 'react';
import { monthDay, numericDate } from '../../../kit/data/dates';
import { decimal, whole } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { extremesOf, type Bar } from '../data/history';

export interface Average {
  name: string;
  colour: string;
  values: number[];
}

/** Prices take the plot down to here, in percent, and volume has the rest. */
const PRICE_FLOOR = 78;
const TAG = 'absolute px-1 whitespace-nowrap';

export function Candles({
  bars,
  averages,
}: {
  bars: readonly Bar[];
  averages: readonly Average[];
}): ReactNode {
  // It follows the pointer, which a show does not put back.
  const [cross, setCross] = useState<{ index: number; y?: number }>();
  const bounded = (index: number): number => Math.max(0, Math.min(bars.length - 1, index));
  const index = bounded(cross?.index ?? bars.length);
  const [bar, latest] = [nth(bars, index), nth(bars, -1)];
  const reach = [...extremesOf(bars), ...averages.flatMap(({ values }) => values)];
  const [low, high] = [Math.min(...reach) * 0.99, Math.max(...reach) * 1.01];
  const busiest = max(bars, ({ volume }) => volume) ?? 1;
  const width = 100 / bars.length;
  const x = (step: number): number => (step + 0.5) * width;
  const y = (price: number): number => (PRICE_FLOOR * (high - price)) / (high - low);
  const box = (step: number, top: number, bottom: number): string =>
    `M${x(step) - width * 0.3} ${top}h${width * 0.6}V${bottom}h${-width * 0.6}Z`;
  const marks = ticks(low, high, 8);
  const every = Math.ceil(bars.length / 6);
  const dated = bars.flatMap(({ day }, step) =>
    step % every === Math.floor(every / 2) ? { day, step } : [],
  );
  const level = cross?.y ?? y(bar.close);

  function follow({ currentTarget, clientX, clientY }: PointerEvent): void {
    const plot = currentTarget.getBoundingClientRect();
    setCross({
      index: Math.floor(((clientX - plot.left) / plot.width) * bars.length),
      y: (100 * (clientY - plot.top)) / plot.height,
    });
  }
  function nudge(event: KeyboardEvent): void {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    setCross({ index: bounded(index + way) });
  }
  function draw(way: 'up' | 'down'): ReactNode {
    const path = (shape: (each: Bar, step: number) => string): string =>
      bars
        .map((each, step) => (each.close >= each.open === (way === 'up') ? shape(each, step) : ''))
        .join('');
    return (
      <g className={way} fill="currentColor">
        <path
          data-candles
          stroke="currentColor"
          d={path(
            (each, step) =>
              `M${x(step)} ${y(each.high)}V${y(each.low)}${box(step, y(each.open), y(each.close))}`,
          )}
        />
        <path
          opacity={0.55}
          d={path(({ volume }, step) =>
            box(step, 100 - ((97 - PRICE_FLOOR) * volume) / busiest, 100),
          )}
        />
      </g>
    );
  }
  const readout = {
    Date: numericDate(bar.day),
    Open: decimal(bar.open),
    High: decimal(bar.high),
    Low: decimal(bar.low),
    Close: decimal(bar.close),
    Volume: whole(bar.volume),
    ...Object.fromEntries(averages.map(({ name, values }) => [name, decimal(nth(values, index))])),
  };

  return (
    <figure aria-label="Candlestick chart" className="flex min-w-0 flex-col border">
      <dl className="flex flex-wrap gap-x-4 bg-well px-2 py-1">
        {Object.entries(readout).map(([label, value]) => (
          <div key={label} className="flex gap-1.5">
            <dt
              className="text-accent"
              style={{ color: averages.find(({ name }) => name === label)?.colour }}
            >
              {label}
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div
        role="slider"
        tabIndex={0}
        aria-label="Crosshair"
        aria-valuemin={0}
        aria-valuemax={bars.length - 1}
        aria-valuenow={index}
        aria-valuetext={`${readout.Date}, close ${readout.Close}`}
        className="relative me-[8ch] mt-2 mb-6 min-h-96 flex-1 cursor-crosshair border-e border-b text-soft"
        onPointerMove={follow}
        onPointerLeave={() => setCross(undefined)}
        onBlur={() => setCross(undefined)}
        onKeyDown={nudge}
      >
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className="plot">
          <path
            stroke="#33373e"
            strokeDasharray="1 3"
            d={[
              ...marks.map((mark) => `M0 ${y(mark)}H100`),
              ...dated.map(({ step }) => `M${x(step)} 0V100`),
            ].join('')}
          />
          <path stroke="var(--line)" d={`M0 ${PRICE_FLOOR + 1}H100`} />
          {draw('up')}
          {draw('down')}
          {averages.map(({ name, colour, values }) => (
            <polyline
              key={name}
              fill="none"
              stroke={colour}
              strokeWidth={1.5}
              points={values.map((value, step) => `${x(step)},${y(value)}`).join(' ')}
            />
          ))}
          {cross && (
            <path stroke="#fff" strokeDasharray="4 3" d={`M${x(index)} 0V100M0 ${level}H100`} />
          )}
        </svg>
        <div className="pointer-events-none">
          {marks.map((mark) => (
            <span
              key={mark}
              className={`${TAG} left-full -translate-y-1/2`}
              style={{ top: `${y(mark)}%` }}
            >
              {decimal(mark)}
            </span>
          ))}
          {dated.map(({ day, step }) => (
            <span
              key={day}
              className={`${TAG} top-full -translate-x-1/2 max-sm:even:hidden`}
              style={{ left: `${x(step)}%` }}
            >
              {monthDay(day)}
            </span>
          ))}
          <span className={`${TAG} left-full`} style={{ top: `${PRICE_FLOOR + 2}%` }}>
            Volume
          </span>
          <b
            className={`${TAG} left-full -translate-y-1/2 bg-accent text-black`}
            style={{ top: `${y(latest.close)}%` }}
          >
            {decimal(latest.close)}
          </b>
          {cross && level <= PRICE_FLOOR && (
            <b
              className={`${TAG} left-full -translate-y-1/2 bg-white text-black`}
              style={{ top: `${level}%` }}
            >
              {decimal(high - (level / PRICE_FLOOR) * (high - low))}
            </b>
          )}
        </div>
      </div>
    </figure>
  );
}
