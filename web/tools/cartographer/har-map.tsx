import clsx from 'clsx';
import { sum } from 'd3-array';
import { useMemo, useState, type ReactNode } from 'react';
import { count } from '../../../src/core/text';
import { size } from '../../../src/core/units';
import { partiesOf, type Loading, type Party } from '../../../src/formats/har/parties';
import { whole } from '../../kit/data/numbers';
import { Notes } from '../../kit/files/file-gate';
import { Tabs } from '../../kit/views/record';
import type { Atlas } from './atlas';
import { Emblem } from './drawing';
import { LOOKS, MOST_PARTIES, harAtlas } from './har-atlas';
import { MapView } from './map-view';
import { PlaceList, type Go } from './place-list';
import type { LoadsContent } from './worker';

const MOST_REQUESTS = 100;
const UNITS = { Hosts: 'host', Sites: 'site' } as const;

const totalOf = (parties: Party[]): string =>
  `${count(
    sum(parties, ({ requests }) => requests.length),
    'request',
  )} · ${size(sum(parties, ({ bytes }) => bytes))}`;

function Detail({ party, atlas, go }: { party: Party; atlas: Atlas; go: Go }): ReactNode {
  const list = (title: string, links: Map<string, Loading>): ReactNode => (
    <PlaceList
      title={title}
      go={go}
      places={[...links.keys()].flatMap((name) => atlas.places.get(name) ?? [])}
      note={({ id }) =>
        `${count(links.get(id)?.requests ?? 0, 'request')}, by ${[...(links.get(id)?.causes ?? [])].join(' and ')}`
      }
    />
  );
  return (
    <>
      <p className="text-soft">
        {party.isFirst ? 'First' : 'Third'} party · {totalOf([party])}
        {party.failed > 0 && ` · ${whole(party.failed)} failed`}
      </p>
      {list('Loaded by', party.loadedBy)}
      {list('Loads', party.loads)}
      {party.requests.length === 0 ? (
        <p>The file names it as a loader, but has no request to it.</p>
      ) : (
        <section aria-label="Requests">
          <h3 className="mb-1 font-semibold">Requests</h3>
          {party.requests.slice(0, MOST_REQUESTS).map(({ url, status, bytes, failed }, index) => (
            <p
              key={index}
              title={url}
              className="flex gap-2 py-0.5 text-xs whitespace-nowrap tabular-nums"
            >
              <span className={clsx(failed ? 'text-danger' : 'text-soft')}>
                {status || 'failed'}
              </span>
              <span className="me-auto truncate">{url.replace(/^[^/]*\/\/[^/]*/, '') || '/'}</span>
              <span className="text-soft">{size(bytes)}</span>
            </p>
          ))}
          {party.requests.length > MOST_REQUESTS && (
            <p className="text-soft">The first {MOST_REQUESTS}. The HAR Viewer lists them all.</p>
          )}
        </section>
      )}
    </>
  );
}

function Overview({
  parties,
  unit,
  atlas,
  go,
}: {
  parties: Party[];
  unit: string;
  atlas: Atlas;
  go: Go;
}): ReactNode {
  return (
    <>
      {(['first', 'third'] as const).map((kind) => {
        const own = parties.filter(({ isFirst }) => isFirst === (kind === 'first'));
        return (
          <p key={kind} className="flex items-center gap-2 rounded-lg bg-well p-2">
            <Emblem place={LOOKS[kind]} />
            <span className="grid">
              <strong className="font-semibold">
                {count(own.length, `${kind}-party ${unit}`)}
              </strong>{' '}
              <span className="text-soft">{totalOf(own)}</span>
            </span>
          </p>
        );
      })}
      <PlaceList
        title="Third parties, heaviest first"
        go={go}
        places={[...atlas.places.values()].filter(({ kind }) => kind === 'third')}
      />
    </>
  );
}

export function HarMap({ content }: { content: LoadsContent }): ReactNode {
  const [tab, setTab] = useState<keyof typeof UNITS>('Hosts');
  const unit = UNITS[tab];
  const [parties, atlas] = useMemo(() => {
    const all = partiesOf(content, unit);
    return [all, harAtlas(all)];
  }, [content, unit]);
  return (
    <>
      <Notes
        of={
          parties.length > MOST_PARTIES
            ? [
                ...content.notes,
                `The map has the first ${whole(MOST_PARTIES)} of ${count(parties.length, unit)}.`,
              ]
            : content.notes
        }
      />
      {parties.length === 0 ? (
        <p className="panel empty">
          No request in this file has a host, so there is nothing to map.
        </p>
      ) : (
        <MapView
          key={unit}
          label="Map of who loads whom"
          atlas={atlas}
          firstCards={60}
          className="h-[calc(100dvh-23.5rem)]"
          tools={
            <>
              <Tabs
                label="A card for each"
                options={['Hosts', 'Sites']}
                value={tab}
                onChange={setTab}
              />
              <p className="text-xs text-soft">
                Solid: loaded it first. Dashed: loaded it too. Bar: bytes. Red dot: a failure.
              </p>
            </>
          }
        >
          {(place, go) => {
            const party = parties.find(({ name }) => name === place?.id);
            return party ? (
              <Detail party={party} atlas={atlas} go={go} />
            ) : (
              <Overview parties={parties} unit={unit} atlas={atlas} go={go} />
            );
          }}
        </MapView>
      )}
    </>
  );
}
