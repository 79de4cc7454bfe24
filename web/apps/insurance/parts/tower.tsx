import type { ReactNode } from 'react';
import { compactMoney } from '../../../kit/data/numbers';
import { seriesColour } from '../../../kit/views/chart-colours';
import { REINSURERS, RETENTION, placedOf, type Layer } from '../data/treaties';

export const TOP = 130e6;
const height = (amount: number): string => `${(100 * amount) / TOP}%`;

/** The program to scale: height is dollars of loss, and width is a reinsurer's share of a layer. */
export function Tower({ layers, loss }: { layers: readonly Layer[]; loss: number }): ReactNode {
  return (
    <figure
      aria-label="Reinsurance tower"
      className="relative ms-12 h-136 border-s border-b border-soft text-xs"
    >
      <p
        className="unplaced absolute inset-x-0 bottom-0 grid place-items-center font-bold"
        style={{ height: height(RETENTION) }}
      >
        Retention {compactMoney(RETENTION)}
      </p>
      {layers.map((layer) => (
        <div
          key={layer.id}
          className="absolute inset-x-0 flex border-y border-card"
          style={{ bottom: height(layer.attaches), height: height(layer.limit) }}
        >
          <span className="absolute -top-2 right-full pe-1.5 text-soft">
            {compactMoney(layer.attaches + layer.limit)}
          </span>
          {Object.entries(layer.lines).map(([name, line]) => (
            <p
              key={name}
              className="grid content-center overflow-hidden border-e border-card text-center"
              style={{
                width: `${line}%`,
                background: `color-mix(in oklab, ${seriesColour(REINSURERS.indexOf(name))} 36%, var(--card))`,
              }}
            >
              <strong className="text-sm">{line}%</strong>
              {name}
            </p>
          ))}
          {placedOf(layer) < 1 && (
            <p className="unplaced grid min-w-0 flex-1 place-items-center overflow-hidden">Kept</p>
          )}
        </div>
      ))}
      <div
        className="absolute inset-x-0 border-b-2 border-danger text-end"
        style={{ bottom: height(loss) }}
      >
        <span className="inline-block bg-danger px-1.5 font-bold text-on-accent">
          Event {compactMoney(loss)}
        </span>
      </div>
    </figure>
  );
}
