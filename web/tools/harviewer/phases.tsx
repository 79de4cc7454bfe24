import { cumsum } from 'd3-array';
import type { ReactNode } from 'react';
import type { HarRow } from '../../../src/formats/har/read';

/** In the order of the reader's PHASES. */
export const PHASE_LOOKS = [
  ['Blocked', '#a3a8b3'],
  ['DNS', '#14a097'],
  ['Connect', '#e8902a'],
  ['TLS', '#b45bd6'],
  ['Send', '#5d9bd8'],
  ['Wait', '#3fae5a'],
  ['Receive', '#2f74d8'],
] as const;

/** A request's bar, as one gradient with a stripe for each phase. */
export function PhaseBar({
  row: { phases, time },
  left,
  width,
}: {
  row: HarRow;
  left: number;
  width: number;
}): ReactNode {
  const ends = cumsum(phases);
  const stripes = phases.flatMap((ms, index) =>
    ms > 0 ? `${PHASE_LOOKS[index]?.[1]} 0 ${(100 * (ends[index] ?? 0)) / time}%` : [],
  );
  return (
    <span
      className="absolute top-2 h-2.5 min-w-0.5 rounded-xs bg-soft"
      style={{
        left: `${left}%`,
        width: `${width}%`,
        backgroundImage:
          stripes.length > 0 ? `linear-gradient(90deg, ${stripes.join()})` : undefined,
      }}
    />
  );
}
