import type { Remote } from 'comlink';
import { useCallback, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { count } from '../../../src/core/text';
import type { Overview } from '../../../src/formats/netlog/overview';
import type { Row } from '../../../src/formats/netlog/rows';
import { whole } from '../../kit/data/numbers';
import { useAnswer } from '../../kit/files/use-reader';
import { Choice, SearchBox } from '../../kit/views/list-tools';
import { RowList, type ListLook } from './row-list';
import { SourceDetail } from './source-detail';
import type { NetLogWorker } from './worker';

const OUTCOMES = new Map<string, (row: Row) => boolean>([
  ['Any result', () => true],
  ['Failed', ({ error }) => error !== ''],
  ['Unfinished', ({ unfinished }) => unfinished],
]);
const ORDERS = {
  'By start': ({ start }: Row) => start,
  'Slowest first': ({ time }: Row) => -time,
};
type Order = keyof typeof ORDERS;

const distinct = (values: string[]): string[] => [...new Set(values)].filter(Boolean).sort();

/** One of the lists, with its filters and the chosen source's events. */
export function SourceBrowser({
  label,
  look,
  log,
  worker,
  firstOutcome = 'Any result',
}: {
  label: string;
  look: ListLook;
  log: Overview;
  worker: Remote<NetLogWorker>;
  firstOutcome?: string;
}): ReactNode {
  const all = log.lists[look.list];
  const [filter, setFilter] = useState({
    outcome: firstOutcome,
    type: '',
    order: 'By start' as Order,
  });
  const [typed, setTyped] = useState('');
  const [deep, setDeep] = useState(false);
  /** The row that was chosen, then each source that a link led to. */
  const [trail, setTrail] = useState<Row[]>([]);
  const words = useDeferredValue(typed.trim().toLowerCase());
  const found = useAnswer(
    useCallback(
      async () => (deep && words ? worker.search(words) : undefined),
      [worker, deep, words],
    ),
  );
  const [errors, types] = useMemo(
    () => [distinct(all.map(({ error }) => error)), distinct(all.map(({ type }) => type))],
    [all],
  );
  const rows = useMemo(() => {
    const { outcome, type, order } = filter;
    const wanted = OUTCOMES.get(outcome) ?? (({ error }: Row) => error === outcome);
    return all
      .filter(
        (row) =>
          wanted(row) &&
          (!type || row.type === type) &&
          (!words ||
            row.id === words ||
            found?.has(row.key) === true ||
            `${row.name} ${row.detail} ${row.result} ${row.error}`.toLowerCase().includes(words)),
      )
      .sort((a, b) => ORDERS[order](a) - ORDERS[order](b));
  }, [all, filter, words, found]);
  const shown = trail.at(-1);

  return (
    <>
      <div className="list-tools">
        <SearchBox label={`Search ${look.noun}s`} value={typed} onChange={setTyped} />
        <label className="me-auto flex items-center gap-1.5">
          <input
            type="checkbox"
            className="accent-accent"
            checked={deep}
            onChange={() => setDeep(!deep)}
          />{' '}
          In events and parameters
        </label>
        {['sources', 'sockets'].includes(look.list) && (
          <Choice
            label="Type"
            value={filter.type}
            options={[['', 'All types'], ...types]}
            onChange={(type) => setFilter({ ...filter, type })}
          />
        )}
        <Choice
          label="Result"
          value={filter.outcome}
          options={[...OUTCOMES.keys(), ...errors]}
          onChange={(outcome) => setFilter({ ...filter, outcome })}
        />
        <Choice
          label="Order"
          value={filter.order}
          options={Object.keys(ORDERS) as Order[]}
          onChange={(order) => setFilter({ ...filter, order })}
        />
      </div>
      <div className={shown && 'grid grid-cols-1 @4xl:grid-cols-2'}>
        <RowList
          label={label}
          look={look}
          rows={rows}
          ms={log.ms}
          narrow={Boolean(shown)}
          chosen={trail[0]}
          onChoose={(row) => setTrail([row])}
        />
        {shown && (
          <SourceDetail
            row={shown}
            worker={worker}
            onFollow={(key) =>
              setTrail([...trail, ...log.lists.sources.filter((row) => row.key === key)])
            }
            onBack={trail.length > 1 ? () => setTrail(trail.slice(0, -1)) : undefined}
            onClose={() => setTrail([])}
          />
        )}
      </div>
      <p role="status" className="border-t px-4 py-2 text-soft">
        {whole(rows.length)} of {count(all.length, look.noun)} · {count(log.events, 'event')} in the
        file{log.browser && ` · Saved by ${log.browser.slice(0, 60)}`}
      </p>
    </>
  );
}
