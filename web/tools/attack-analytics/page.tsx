import type { ReactNode } from 'react';
import type { AttackAnalytics, AttackFigures } from '../../../src/core/admin';
import { monthDay } from '../../kit/data/dates';
import { whole } from '../../kit/data/numbers';
import { useServerData } from '../../kit/server-data';
import { useView } from '../../kit/state/view';
import { Chart } from '../../kit/views/chart';
import { columnsOf } from '../../kit/views/column';
import { Fault } from '../../kit/views/fault';
import { Grid } from '../../kit/views/grid';
import { useList } from '../../kit/views/list';
import { ExportButton, ListTools } from '../../kit/views/list-tools';
import { usePeriod } from '../../kit/views/period';
import { Panel, Stat, Tabs } from '../../kit/views/record';

const BASES = {
  Measured: [
    'measured',
    'What browsers really did in labs and leaks, as a server saw it or a person confirmed it.',
  ],
  Simulated: [
    'simulated',
    "The attack simulator's animations. They follow its switches, and say nothing about a browser.",
  ],
  Modelled: ['modelled', 'Walk-throughs of a model. They say nothing about a browser.'],
} as const;
type Basis = keyof typeof BASES;
/** For the 25 learners of a class to stay within the server's limit. */
const REFRESH_MS = 10_000;

const column = columnsOf<AttackFigures['byAttack'][number]>();

function Figures({
  basis,
  figures: { exposed, blocked, inconclusive, byDay, byAttack },
}: {
  basis: Basis;
  figures: AttackFigures;
}): ReactNode {
  const blockers =
    basis === 'Simulated' ? (['simulator'] as const) : (['browser', 'defence'] as const);
  const list = useList(`${basis} attacks`, byAttack, {
    pageSize: 15,
    columns: [
      column.text('Attack', 'label'),
      column.sum('Exposed', 'exposed'),
      ...blockers.map((by) =>
        column.sum(`Blocked by ${by}`, ({ blockedBy }) => blockedBy[by] ?? 0),
      ),
      column.sum('Inconclusive', 'inconclusive'),
    ],
  });
  return (
    <>
      <div className="figures">
        <Stat label="Verdicts" value={whole(exposed + blocked + inconclusive)} />
        <Stat label="Exposed" value={whole(exposed)} />
        <Stat label="Blocked" value={whole(blocked)} />
        <Stat label="Inconclusive" value={whole(inconclusive)} />
      </div>
      <Panel
        title="Verdicts by day (UTC)"
        className="[--series-0:var(--danger)] [--series-1:var(--safe)] [--series-2:var(--soft)]"
      >
        <Chart
          stacked
          counts
          label="Verdicts by day"
          labels={byDay.map(({ label }) => monthDay(label))}
          series={[
            { name: 'Exposed', values: byDay.map((day) => day.exposed) },
            { name: 'Blocked', values: byDay.map((day) => day.blocked) },
            { name: 'Inconclusive', values: byDay.map((day) => day.inconclusive) },
          ]}
        />
      </Panel>
      <Panel flush title="By attack">
        <ListTools list={list}>
          <ExportButton list={list} />
        </ListTools>
        <Grid list={list} empty="No verdict of this kind was recorded in this period." />
      </Panel>
    </>
  );
}

export default function AttackAnalyticsPage(): ReactNode {
  const [basis, setBasis] = useView<Basis>('basis', 'Measured');
  const [days, period] = usePeriod();
  const { data, fault } = useServerData<AttackAnalytics>(
    `/attack-analytics?days=${days}`,
    REFRESH_MS,
  );
  const [key, meaning] = BASES[basis];
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2 border-b pb-px">
        <Tabs
          label="Basis"
          options={Object.keys(BASES) as Basis[]}
          value={basis}
          onChange={setBasis}
        />
        {period}
      </div>
      <p className="text-soft">{meaning}</p>
      <Fault>{fault}</Fault>
      {data && <Figures basis={basis} figures={data[key]} />}
    </>
  );
}
