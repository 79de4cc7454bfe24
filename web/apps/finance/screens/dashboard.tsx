import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { alignedCompact, decimal } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import { Sparkline } from '../../../kit/views/small-charts';
import { closesOf, todayOf } from '../data/history';
import { TOP_STORIES } from '../data/news';
import { quoteOf, useTick } from '../data/quotes';
import { RELEASES, readingOf, watched } from '../data/releases';
import {
  INDEXES,
  MACRO,
  MARKET,
  SECTORS,
  SECURITIES,
  loaded,
  type Instrument,
  type Security,
} from '../data/securities';
import { Change, Last, Move, Ticker, signed, signedPercent, stamp } from '../parts/figures';
import { pathTo } from '../parts/functions';
import { PriceLine } from '../parts/price-line';
import { Screen, Stack } from '../parts/screen';
import { Headlines } from '../parts/stories';

const lineOf = (security: Security): number => SECURITIES.indexOf(security) + 1;
const column = columnsOf<Security>();
const columns = [
  { ...column.number('#', lineOf), cell: (row: Security) => `${lineOf(row)})` },
  column.text('Ticker', 'id', (row) => <Ticker id={row.id} line={lineOf(row)} />),
  {
    ...column.number('Last', (row) => quoteOf(row).last),
    cell: (row: Security) => <Last of={row} />,
  },
  {
    ...column.number('Net', (row) => quoteOf(row).change),
    cell: (row: Security) => <Change value={quoteOf(row).change} format={signed} />,
  },
  {
    ...column.number('%1D', (row) => quoteOf(row).move),
    cell: (row: Security) => <Move of={row} />,
  },
  column.number('Bid', (row) => quoteOf(row).bid, decimal),
  column.number('Ask', (row) => quoteOf(row).ask, decimal),
  column.number('Volume', (row) => todayOf(row).volume, alignedCompact),
  column.actions(
    (row) => (
      <Sparkline values={closesOf(row, 21)} className="ms-auto h-3.5 w-14 text-(--series-1)" />
    ),
    '1M',
  ),
];

const macro = columnsOf<Instrument>();
const macroColumns = [
  macro.text('Market', 'name', ({ name }) => <span className="text-accent">{name}</span>),
  macro.actions((row) => <Last of={row} />, 'Level'),
  macro.actions((row) => <Move of={row} />, 'Change'),
];

function Watchlist(): ReactNode {
  useTick();
  return <Table name="Watchlist" rows={SECURITIES} columns={columns} />;
}

const valueOf = ({ shares, previousClose }: Security): number => shares * previousClose;

function HeatMap(): ReactNode {
  const tick = useTick();
  return SECTORS.map((sector) => {
    const members = SECURITIES.filter((each) => each.sector === sector);
    return (
      <div key={sector} className="mt-px flex gap-px">
        {members.map((each) => {
          const { move } = quoteOf(each, tick);
          return (
            <Link
              key={each.id}
              to={pathTo('gp')}
              title={`${each.name} (${sector})`}
              onClick={() => loaded.set(each.id)}
              className="py-0.5 text-center leading-tight -outline-offset-2! hover:brightness-125"
              style={{
                flex: `${(10 * valueOf(each)) / sum(members, valueOf)} 1 6.5ch`,
                background: `color-mix(in srgb, var(--${move < 0 ? 'down' : 'up'}) ${Math.min(48, 14 + 1100 * Math.abs(move))}%, #000)`,
              }}
            >
              <b className="block">{each.id}</b> {signedPercent(move)}
            </Link>
          );
        })}
      </div>
    );
  });
}

export default function Monitor(): ReactNode {
  const ids = watched.use();
  return (
    <Screen code="MON" className="xl:grid-cols-[minmax(0,6fr)_minmax(0,7fr)]">
      <Panel title="US equities" flush>
        <Watchlist />
      </Panel>
      <Stack>
        <div className="grid grid-cols-1 gap-1 md:grid-cols-2">
          <Panel title="World markets" flush>
            <Table
              name="World markets"
              rows={[...INDEXES, ...MACRO.slice(0, 4)]}
              columns={macroColumns}
            />
          </Panel>
          <Panel title="Heat map by sector" flush className="[--bar:#173d24]">
            <HeatMap />
          </Panel>
          <Panel title={`${MARKET.name} · 3 months`} className="[--bar:#173d24]">
            <PriceLine of={MARKET} range="3M" className="h-20" />
          </Panel>
          <Panel title="Watched releases">
            {RELEASES.filter(({ id }) => ids.includes(id)).map((release) => (
              <p key={release.id} className="flex gap-2 py-0.5">
                <span className="shrink-0 text-soft">{stamp(release.at)}</span>
                <span className="me-auto truncate text-accent">{release.id}</span>
                {readingOf(release, release.actual)}
              </p>
            ))}
            {ids.length === 0 && (
              <p className="text-soft">Watch a release in ECO to pin it here.</p>
            )}
          </Panel>
        </div>
        <Panel title="Top news" flush className="[--bar:#4d2c08]">
          <Headlines stories={TOP_STORIES.slice(0, 8)} first={31} />
        </Panel>
      </Stack>
    </Screen>
  );
}
