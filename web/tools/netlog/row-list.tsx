import clsx from 'clsx';
import type { ReactNode } from 'react';
import { duration, size } from '../../../src/core/units';
import { errorWords } from '../../../src/formats/netlog/error-words';
import type { Overview } from '../../../src/formats/netlog/overview';
import { isSocket, type Row } from '../../../src/formats/netlog/rows';
import { share } from '../../kit/data/numbers';
import { VirtualList } from '../../kit/views/virtual-list';

export interface ListLook {
  list: keyof Overview['lists'];
  noun: string;
  /** The titles of a row's name, its detail and, if it has any, its bytes. */
  titles: [string, string, string?];
  detailWidth?: string;
}

function outcomeOf(row: Row): string {
  const { error, result, unfinished } = row;
  const still = isSocket(row) ? 'still open' : 'unfinished';
  return (
    error || [result, unfinished && (result ? still : 'Unfinished')].filter(Boolean).join(', ')
  );
}

export function RowList({
  label,
  look: {
    list,
    titles: [name, detail, bytes],
    detailWidth = 'minmax(0,3fr)',
  },
  rows,
  ms,
  narrow,
  chosen,
  onChoose,
}: {
  label: string;
  look: ListLook;
  rows: Row[];
  /** The length of the capture. */
  ms: number;
  narrow: boolean;
  chosen?: Row;
  onChoose: (row: Row) => void;
}): ReactNode {
  const wide = narrow ? 'minmax(0,3fr)' : `${detailWidth} minmax(0,13.5rem)`;
  return (
    <VirtualList
      label={label}
      rows={rows}
      chosen={chosen}
      onChoose={onChoose}
      className="h-[calc(100dvh-29rem)] min-h-64"
      columns={`2.6rem minmax(0,5fr) ${wide} 3.6rem${narrow ? '' : `${bytes ? ' 3.8rem' : ''} minmax(0,2fr)`}`}
      heading={
        <>
          <span>ID</span>
          <span>{name}</span>
          {!narrow && <span>{detail}</span>}
          <span>Result</span>
          <span className="text-end">Time</span>
          {!narrow && bytes && <span className="text-end">{bytes}</span>}
          {!narrow && <span>When, in {duration(ms)}</span>}
        </>
      }
    >
      {(row) => (
        <>
          <span className="text-soft">{row.id}</span>
          <span title={row.name}>{row.name}</span>
          {!narrow && (
            <span title={row.detail} className="text-soft">
              {list === 'sources' ? row.type : row.detail}
            </span>
          )}
          <span
            title={errorWords(row.error) || outcomeOf(row)}
            className={clsx(
              row.error
                ? 'font-medium text-danger'
                : /(^| )[45]\d\d$/.test(row.result) && 'text-caution',
            )}
          >
            {outcomeOf(row)}
          </span>
          <span className="text-end">{duration(row.time)}</span>
          {!narrow && bytes && (
            <span className="text-end">{row.bytes ? size(row.bytes) : '–'}</span>
          )}
          {!narrow && (
            <span className="relative h-full" title={`From ${duration(row.start)}`}>
              <span
                className={clsx(
                  'absolute top-2 h-2.5 min-w-0.5 rounded-xs',
                  row.error ? 'bg-danger' : row.unfinished ? 'bg-caution' : 'bg-accent',
                )}
                style={{
                  left: `${98 * share(row.start, ms)}%`,
                  width: `${98 * share(row.time, ms)}%`,
                }}
              />
            </span>
          )}
        </>
      )}
    </VirtualList>
  );
}
