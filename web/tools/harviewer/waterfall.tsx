import clsx from 'clsx';
import { max, min, ticks } from 'd3-array';
import { useMemo, type ReactNode } from 'react';
import { duration, size } from '../../../src/core/units';
import { hasFailed } from '../../../src/formats/har/findings';
import type { HarPage, HarRow } from '../../../src/formats/har/read';
import { VirtualList } from '../../kit/views/virtual-list';
import { PHASE_LOOKS, PhaseBar } from './phases';

const MARKS = [
  ['onContentLoad', 'DOMContentLoaded', '#2f74d8'],
  ['onLoad', 'Load', '#d6453f'],
] as const;

export const pathOf = ({ url, host }: HarRow): string =>
  (host ? url.replace(/^[^/]*\/\/[^/]*/, '') || '/' : url).slice(0, 200);

export function Waterfall({
  rows,
  pages,
  chosen,
  onChoose,
}: {
  rows: HarRow[];
  pages: HarPage[];
  chosen?: HarRow;
  onChoose: (row: HarRow) => void;
}): ReactNode {
  const [from, length] = useMemo(() => {
    const first = min(rows, ({ start }) => start) ?? 0;
    // A WebSocket that stays open would flatten everything else.
    return [
      first,
      (max(rows, ({ start, time, type }) => start + (type === 'websocket' ? 0 : time)) ?? 0) -
        first || 1,
    ];
  }, [rows]);
  const pageWithId = useMemo(() => new Map(pages.map((page) => [page.id, page])), [pages]);
  const along = (ms: number): number => (99 * ms) / length;

  function cells(row: HarRow): ReactNode {
    const page = pageWithId.get(row.page);
    const failed = hasFailed(row);
    return (
      <>
        <span className={clsx(failed && 'font-semibold text-danger')}>
          {row.status || 'failed'}
        </span>
        <span title={row.url} className={clsx(failed && 'text-danger')}>
          <span className="text-soft">{row.method}</span> {pathOf(row)}
        </span>
        {!chosen && (
          <>
            <span className="text-soft">{row.host}</span>
            <span className="text-soft">{row.type}</span>
            <span className="text-end">{size(row.bytes)}</span>
          </>
        )}
        <span className="text-end">{duration(row.time)}</span>
        <span className="relative h-full">
          <PhaseBar
            row={row}
            left={along(row.start - from)}
            width={Math.min(100, along(row.time))}
          />
          {MARKS.map(
            ([event, , background]) =>
              page?.[event] && (
                <span
                  key={event}
                  className="absolute inset-y-0 w-px opacity-70"
                  style={{ background, left: `${along(page.start + page[event] - from)}%` }}
                />
              ),
          )}
        </span>
      </>
    );
  }

  return (
    <div className="min-w-0">
      <VirtualList
        label="Requests"
        rows={rows}
        chosen={chosen}
        onChoose={onChoose}
        columns={
          chosen
            ? '2.6rem minmax(0,1fr) 3.6rem minmax(0,1fr)'
            : '2.6rem minmax(0,4fr) minmax(0,2fr) minmax(0,4.2rem) 3.6rem 3.6rem minmax(0,5fr)'
        }
        heading={
          <>
            <span>Status</span>
            <span>Request</span>
            {!chosen && (
              <>
                <span>Host</span>
                <span>Type</span>
                <span className="text-end">Size</span>
              </>
            )}
            <span className="text-end">Time</span>
            <span className="relative h-full font-normal">
              {ticks(0, length * 0.88, chosen ? 3 : 4).map((ms) => (
                <span
                  key={ms}
                  className="absolute inset-y-0 border-s ps-1 leading-6.5"
                  style={{ left: `${along(ms)}%` }}
                >
                  {duration(ms)}
                </span>
              ))}
            </span>
          </>
        }
      >
        {cells}
      </VirtualList>
      <ul
        aria-label="Key"
        className="flex flex-wrap gap-x-3 border-t px-3 py-1.5 text-xs text-soft"
      >
        {PHASE_LOOKS.map(([name, background]) => (
          <li key={name} className="flex items-center gap-1">
            <span className="size-2 rounded-xs" style={{ background }} />
            {name}
          </li>
        ))}
        {MARKS.map(([, name, background]) => (
          <li key={name} className="flex items-center gap-1">
            <span className="h-3 w-px" style={{ background }} />
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}
