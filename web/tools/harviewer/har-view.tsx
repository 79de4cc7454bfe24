import type { Remote } from 'comlink';
import { sum } from 'd3-array';
import { useCallback, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { count, shorten } from '../../../src/core/text';
import { size } from '../../../src/core/units';
import { TYPES, statusClassOf, type HarRow } from '../../../src/formats/har/read';
import { whole } from '../../kit/data/numbers';
import { Notes } from '../../kit/files/file-gate';
import { useAnswer } from '../../kit/files/use-reader';
import { Choice, SearchBox } from '../../kit/views/list-tools';
import { EntryDetail } from './entry-detail';
import { FindingCards, findingRows, type FindingName } from './finding-cards';
import { Waterfall } from './waterfall';
import type { HarContent, HarWorker } from './worker';

const ORDERS = {
  'Start time': ({ start }: HarRow) => start,
  Slowest: ({ time }: HarRow) => -time,
  Largest: ({ bytes }: HarRow) => -bytes,
};
type Order = keyof typeof ORDERS;
const STATUSES = ['2xx', '3xx', '4xx', '5xx', '1xx', ['none', 'No answer']] as const;

export function HarView({
  har,
  worker,
}: {
  har: HarContent;
  worker: Remote<HarWorker>;
}): ReactNode {
  const [filter, setFilter] = useState({
    page: '',
    type: '',
    status: '',
    order: 'Start time' as Order,
  });
  const [typed, setTyped] = useState('');
  const [deep, setDeep] = useState(false);
  const [finding, setFinding] = useState<FindingName>();
  const [chosen, setChosen] = useState<HarRow>();
  const words = useDeferredValue(typed).trim().toLowerCase();
  const secrets = useAnswer(useCallback(() => worker.secrets(), [worker]));
  const found = useAnswer(
    useCallback(
      async () => (deep && words ? worker.search(words) : undefined),
      [worker, deep, words],
    ),
  );

  const flagged = useMemo(
    () => finding && findingRows(finding, har.findings, secrets),
    [finding, har, secrets],
  );
  const rows = useMemo(() => {
    const { page, type, status, order } = filter;
    return har.rows
      .filter(
        (row) =>
          (!page || row.page === page) &&
          (!type || row.type === type) &&
          (!status || statusClassOf(row.status) === status) &&
          (flagged?.has(row.index) ?? true) &&
          (!words ||
            found?.has(row.index) === true ||
            `${row.method} ${row.url} ${row.status}`.toLowerCase().includes(words)),
      )
      .sort((a, b) => ORDERS[order](a) - ORDERS[order](b));
  }, [har, filter, flagged, words, found]);
  const bytes = useMemo(() => sum(rows, (row) => row.bytes), [rows]);

  return (
    <>
      <Notes of={har.notes} />
      <FindingCards
        findings={har.findings}
        secrets={secrets}
        chosen={finding}
        onChoose={setFinding}
      />
      <div className="panel overflow-hidden">
        <div className="list-tools [&>select]:max-w-36">
          <SearchBox label="Search requests" value={typed} onChange={setTyped} />
          <label className="me-auto flex items-center gap-1.5">
            <input
              type="checkbox"
              className="accent-accent"
              checked={deep}
              onChange={() => setDeep(!deep)}
            />{' '}
            In headers and bodies
          </label>
          {har.pages.length > 1 && (
            <Choice
              label="Page"
              value={filter.page}
              options={[
                ['', 'All pages'],
                ...har.pages.map(
                  ({ id, title }, index) => [id, `${index + 1}. ${shorten(title, 30)}`] as const,
                ),
              ]}
              onChange={(page) => setFilter({ ...filter, page })}
            />
          )}
          <Choice
            label="Type"
            value={filter.type}
            options={[['', 'All types'], ...TYPES]}
            onChange={(type) => setFilter({ ...filter, type })}
          />
          <Choice
            label="Status"
            value={filter.status}
            options={[['', 'Any status'], ...STATUSES]}
            onChange={(status) => setFilter({ ...filter, status })}
          />
          <Choice
            label="Order"
            value={filter.order}
            options={Object.keys(ORDERS) as Order[]}
            onChange={(order) => setFilter({ ...filter, order })}
          />
        </div>
        <div className={chosen && 'grid grid-cols-1 @4xl:grid-cols-[minmax(0,4fr)_minmax(0,3fr)]'}>
          <Waterfall rows={rows} pages={har.pages} chosen={chosen} onChoose={setChosen} />
          {chosen && (
            <EntryDetail
              row={chosen}
              worker={worker}
              secrets={secrets?.get(chosen.index)}
              onChoose={setChosen}
              chain={har.findings.redirects
                .find((chain) => chain.includes(chosen.index))
                ?.flatMap((index) => har.rows[index] ?? [])}
            />
          )}
        </div>
        <p role="status" className="border-t px-4 py-2 text-soft">
          {whole(rows.length)} of {count(har.rows.length, 'request')} · {size(bytes)} ·{' '}
          {count(har.pages.length, 'page')}
          {har.creator && ` · Saved by ${shorten(har.creator, 40)}`}
        </p>
      </div>
    </>
  );
}
