import type { Remote } from 'comlink';
import { sum } from 'd3-array';
import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { duration, size } from '../../../src/core/units';
import type { Body, HarDetail } from '../../../src/formats/har/detail';
import type { HarRow } from '../../../src/formats/har/read';
import { share } from '../../kit/data/numbers';
import { useAnswer } from '../../kit/files/use-reader';
import { IconButton } from '../../kit/ui/button';
import { Pairs } from '../../kit/views/pairs';
import { Tabs } from '../../kit/views/record';
import { PHASE_LOOKS } from './phases';
import type { HarWorker } from './worker';

function BodyView({ body }: { body?: Body }): ReactNode {
  const { mediaType, text, picture, note } = body ?? { note: 'There is no body.' };
  return (
    <>
      <p className="text-soft">{[mediaType, note].filter(Boolean).join(' · ')}</p>
      {picture && <img src={picture} alt="The body" className="max-w-full border" />}
      {text && <pre className="text-xs wrap-anywhere whitespace-pre-wrap">{text}</pre>}
    </>
  );
}

function Timing({ row: { phases, time, start } }: { row: HarRow }): ReactNode {
  return (
    <>
      <p className="text-soft">
        It began {duration(start)} after the first request, and took {duration(time)}.
      </p>
      <ul aria-label="Phases" className="grid gap-1.5">
        {PHASE_LOOKS.map(([name, background], index) => (
          <li key={name} className="grid grid-cols-[4rem_1fr_4.5rem] items-center gap-2">
            {name}
            <span
              className="h-3 rounded-xs"
              style={{
                background,
                marginLeft: `${100 * share(sum(phases.slice(0, index)), time)}%`,
                width: `${100 * share(phases[index] ?? 0, time)}%`,
              }}
            />
            <span className="text-end tabular-nums">
              {phases[index] ? duration(phases[index]) : '–'}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Messages({ messages, moreMessages }: HarDetail): ReactNode {
  return (
    <ol aria-label="Messages" className="text-xs">
      {messages.map(({ sent, seconds = 0, binary, data }, index) => (
        <li key={index} className="flex gap-2 border-b py-1">
          {sent ? (
            <ArrowUp aria-label="Sent" className="size-3.5 shrink-0 text-safe" />
          ) : (
            <ArrowDown aria-label="Received" className="size-3.5 shrink-0 text-accent" />
          )}
          <code className="me-auto wrap-anywhere">
            {binary && 'Binary, in base64: '}
            {data}
          </code>
          <span className="shrink-0 text-soft">+{duration(seconds * 1000)}</span>
        </li>
      ))}
      {moreMessages > 0 && <li className="py-1 text-soft">And {moreMessages} more.</li>}
    </ol>
  );
}

const TABS: Record<string, (detail: HarDetail, row: HarRow) => ReactNode> = {
  Headers: (
    { url, statusText, serverAddress, startedAt, request, response },
    { method, status, error, bytes },
  ) => (
    <>
      <Pairs
        title="General"
        of={Object.entries({
          URL: url,
          Method: method,
          Status: status ? `${status} ${statusText}` : 'No answer',
          Error: error,
          Protocol: response.version || request.version,
          Server: serverAddress,
          Size: size(bytes),
          Started: startedAt,
        }).filter(([, value]) => value)}
      />
      <Pairs title="Response headers" of={response.headers} />
      <Pairs title="Request headers" of={request.headers} />
    </>
  ),
  Payload: ({ query, request }) => (
    <>
      <Pairs title="Query" of={query} />
      <BodyView body={request.body} />
    </>
  ),
  Response: ({ response }) => <BodyView body={response.body} />,
  Cookies: ({ request, response }) => (
    <>
      <Pairs title="Sent" of={request.cookies} />
      <Pairs title="Set" of={response.cookies} />
    </>
  ),
  Timing: (_detail, row) => <Timing row={row} />,
  Messages: (detail) => <Messages {...detail} />,
};

export function EntryDetail({
  row,
  worker,
  secrets,
  chain,
  onChoose,
}: {
  row: HarRow;
  worker: Remote<HarWorker>;
  secrets?: string[];
  chain?: HarRow[];
  onChoose: (row?: HarRow) => void;
}): ReactNode {
  const detail = useAnswer(useCallback(() => worker.detail(row.index), [worker, row]));
  const [wanted, setWanted] = useState('Headers');
  const tabs = Object.keys(TABS).filter((name) => name !== 'Messages' || detail?.messages.length);
  const tab = tabs.includes(wanted) ? wanted : 'Headers';
  return (
    <section
      aria-label="Request"
      className="flex max-h-[calc(62dvh+3.6rem)] min-w-0 flex-col border-t @4xl:border-s"
    >
      <div className="flex items-center justify-between border-b pe-1 text-xs">
        <Tabs label="Part" options={tabs} value={tab} onChange={setWanted} />
        <IconButton label="Close the request" onClick={() => onChoose(undefined)}>
          <X />
        </IconButton>
      </div>
      <div
        role="tabpanel"
        aria-label={tab}
        tabIndex={0}
        className="grid grid-cols-1 content-start gap-3 overflow-y-auto p-3 -outline-offset-2!"
      >
        {secrets && <p className="text-caution">It holds secrets: {secrets.join(', ')}.</p>}
        {chain && (
          <ol aria-label="Redirect chain" className="rounded-lg bg-well p-2 text-xs">
            {chain.slice(0, 50).map((hop) => (
              <li key={hop.index}>
                <button
                  type="button"
                  aria-current={hop === row}
                  className="link block max-w-full truncate aria-[current=true]:font-bold"
                  onClick={() => onChoose(hop)}
                >
                  {hop.status} {hop.url}
                </button>
              </li>
            ))}
          </ol>
        )}
        {detail && TABS[tab]?.(detail, row)}
      </div>
    </section>
  );
}
