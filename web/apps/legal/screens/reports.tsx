import { group, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { daysFromToday, workday } from '../../../kit/data/dates';
import { money, percent, share, totalsBy, whole, wholeMoney } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton } from '../../../kit/views/list-tools';
import { Panel, Tabs } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import { clientName } from '../data/clients';
import { NAMES, firmSettings } from '../data/firm';
import { billedOn, invoices, owedOn, paidOn, type Invoice } from '../data/invoices';
import { matterOf, useScoped } from '../data/matters';
import { amountOf, entries, feesIn, hoursIn } from '../data/time';
import { Figures, Leaders, Masthead, Stack } from '../parts/page';

const SPANS = { '20 workdays': 20, '60 workdays': 60, '100 workdays': 100 };
type Span = keyof typeof SPANS;
const AGES = [
  ['0–30 days', 0, 30],
  ['31–60', 31, 60],
  ['61–90', 61, 90],
  ['Over 90', 91, Infinity],
] as const;

const column = columnsOf<{ id: string; bills: Invoice[] }>();
const AGING = [
  column.prose('Client', ({ id }) => clientName({ clientId: id })),
  ...AGES.map(([title, from, to]) =>
    column.sum(
      title,
      ({ bills }) =>
        sum(
          bills.filter(
            ({ issued }) => -daysFromToday(issued) >= from && -daysFromToday(issued) <= to,
          ),
          owedOn,
        ),
      (amount) => (amount ? money(amount) : '–'),
    ),
  ),
  column.sum('Owed', ({ bills }) => sum(bills, owedOn), money),
];

const realization = (bills: readonly Invoice[]): number =>
  share(
    sum(bills, billedOn),
    sum(bills, ({ lines }) => feesIn(lines)),
  );

export default function Reports(): ReactNode {
  const [span, setSpan] = useView<Span>('span', '60 workdays');
  const since = workday(-SPANS[span]);
  const available = SPANS[span] * firmSettings.use().dailyTarget;
  const worked = useScoped(entries.use()).filter((entry) => entry.date >= since);
  const all = useScoped(invoices.use());
  const bills = all.filter(({ issued }) => issued >= since);
  const debts = [...group(all.filter(owedOn), (invoice) => matterOf(invoice).clientId)].map(
    ([id, rows]) => ({ id, bills: rows }),
  );
  const list = useList('Aged receivables', debts, { columns: AGING, sort: '-Owed' });
  return (
    <>
      <Masthead title="Management Reports">
        <Tabs
          label="Period"
          options={Object.keys(SPANS) as Span[]}
          value={span}
          onChange={setSpan}
        />
      </Masthead>
      <Figures
        of={{
          'Hours worked': whole(hoursIn(worked)),
          Utilization: percent(share(hoursIn(worked), available * NAMES.length)),
          Realization: percent(realization(bills)),
          Collection: percent(share(sum(bills, paidOn), sum(bills, billedOn))),
          'Average rate': wholeMoney(share(feesIn(worked), hoursIn(worked))),
        }}
      />
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
        <Stack>
          <Panel title="I. Utilization against target">
            <Bars
              label="Utilization"
              format={percent}
              totals={totalsBy(
                worked,
                ({ person }) => person,
                ({ hours }) => hours / available,
              )}
            />
          </Panel>
          <Panel title="II. Realization">
            <Leaders
              of={{
                'Invoiced time, at standard rates': sum(bills, ({ lines }) => feesIn(lines)),
                'Written down': -sum(bills, ({ writeDown }) => writeDown),
                'Not yet collected': -sum(bills, owedOn),
                Collected: sum(bills, paidOn),
              }}
            />
          </Panel>
          <Panel title="III. Fees by practice area">
            <Bars
              label="Fees by practice area"
              format={wholeMoney}
              totals={totalsBy(worked, (entry) => matterOf(entry).area, amountOf)}
            />
          </Panel>
        </Stack>
        <Panel flush title="IV. Aged receivables" tools={<ExportButton list={list} />}>
          <div className="[--cell:11px_8px]">
            <Grid list={list} empty="Nothing is owed." />
          </div>
        </Panel>
      </div>
    </>
  );
}
