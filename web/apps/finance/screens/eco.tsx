import { mean } from 'd3-array';
import type { ReactNode } from 'react';
import { dateFormat, dateTime } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { toggled } from '../../../kit/state/visitor';
import { Chart } from '../../../kit/views/chart';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ListFilters } from '../../../kit/views/list-tools';
import { Facts, Panel } from '../../../kit/views/record';
import { RELEASES, readingOf, watched, type Release } from '../data/releases';
import { Change, clock } from '../parts/figures';
import { Screen, Stack } from '../parts/screen';

const weekday = dateFormat({ weekday: 'long', month: 'short', day: 'numeric' });
const impactOf = ({ weight }: Release): string => nth(['Low', 'Medium', 'High'], weight - 1);
const column = columnsOf<Release>();

export default function EconomicCalendar(): ReactNode {
  const ids = watched.use();
  const [openId, setOpenId] = useView('release', 'US CPI YoY');
  const open = RELEASES.find(({ id }) => id === openId) ?? nth(RELEASES, 0);
  const list = useList('Releases', RELEASES, {
    filters: { Region: ({ region }) => region, Impact: impactOf },
    columns: [
      column.date('Time', 'at', clock),
      column.open('Event', 'id', ({ id }) => setOpenId(id)),
      column.status('Impact', impactOf, { High: 'danger', Medium: 'caution' }),
      column.actions((row) => readingOf(row, row.survey), 'Survey'),
      column.actions((row) => <b>{readingOf(row, row.actual)}</b>, 'Actual'),
      column.actions((row) => readingOf(row, row.past.at(-1)), 'Prior'),
      column.actions(
        (row) =>
          row.actual === undefined ? (
            '--'
          ) : (
            <Change
              value={row.actual - row.survey}
              format={(gap) => (gap > 0 ? '+' : '') + readingOf(row, gap)}
            />
          ),
        'Surprise',
      ),
      column.actions(
        ({ id }) => (
          <input
            type="checkbox"
            aria-label={`Watch ${id}`}
            className="ms-auto block accent-accent"
            checked={ids.includes(id)}
            onChange={() => watched.set(toggled(ids, id))}
          />
        ),
        'Watch',
      ),
    ],
  });
  return (
    <Screen
      code="ECO"
      tools={<ListFilters list={list} />}
      className="lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]"
    >
      <div className="panel [--cell:0.5px_8px]">
        <Grid list={list} groupBy={({ at }) => weekday(at)} />
      </div>
      <Stack>
        <Panel title={open.id}>
          <Facts
            layout="rows"
            of={{
              Release: dateTime(open.at),
              Status: open.actual === undefined ? 'Awaited' : 'Published',
              'Survey median': readingOf(open, open.survey),
              'Highest of last 12': readingOf(open, Math.max(...open.past)),
              'Lowest of last 12': readingOf(open, Math.min(...open.past)),
              'Average of last 12': readingOf(open, mean(open.past)),
              'On the monitor': ids.includes(open.id) ? 'Yes' : 'No',
            }}
          />
        </Panel>
        <Panel title="Last 12 releases" className="[--bar:#173d24]">
          <Chart
            label="Past readings"
            labels={open.past.map((_, index) => String(index - 12))}
            series={[
              { name: 'Actual', values: open.past },
              { name: 'Current survey', as: 'dashed', values: open.past.map(() => open.survey) },
            ]}
            className="h-72"
          />
        </Panel>
      </Stack>
    </Screen>
  );
}
