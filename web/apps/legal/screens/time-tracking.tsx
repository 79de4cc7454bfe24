import type { ReactNode } from 'react';
import { dateFormat, day, numericDate, workday } from '../../../kit/data/dates';
import { money } from '../../../kit/data/numbers';
import { nth, times } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { Meter } from '../../../kit/ui/meter';
import { columnsOf } from '../../../kit/views/column';
import { Form, FormButton } from '../../../kit/views/form';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { Choice, ExportButton, ListSearch } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import { ME, NAMES, firmSettings } from '../data/firm';
import { useUnbilled } from '../data/invoices';
import { matterName, useScope, useScoped } from '../data/matters';
import {
  TASKS,
  amountOf,
  entries,
  hoursIn,
  recordTime,
  tenths,
  type TimeEntry,
} from '../data/time';
import { Masthead, matterField } from '../parts/page';

const column = columnsOf<TimeEntry>();
const weekday = dateFormat({ weekday: 'short', month: 'short', day: 'numeric' });

const WORK_FIELDS = [
  { name: 'task', label: 'Task code', options: TASKS },
  { name: 'narrative', label: 'Narrative', type: 'long' },
] as const;

export default function Timesheet(): ReactNode {
  const [person, setPerson] = useView('timekeeper', ME);
  const [matterId, { dailyTarget }] = [useScope()?.id ?? '', firmSettings.use()];
  const unbilled = new Set(useUnbilled());
  const own = useScoped(entries.use()).filter((entry) => entry.person === person);
  const list = useList('Time entries', own, {
    sort: '-Date',
    pageSize: 9,
    columns: [
      column.date('Date', 'date', numericDate),
      {
        ...column.text(
          'Matter and narrative',
          (entry) => `${matterName(entry)}: ${entry.narrative}`,
          (entry) => (
            <>
              <b className="serif text-sm font-semibold">{matterName(entry)}</b>
              <br />
              {entry.narrative}
            </>
          ),
        ),
        fit: 'wrap',
      },
      column.text('Task', ({ task }) => task.slice(0, 4)),
      column.sum('Hours', 'hours', tenths),
      column.sum('Amount', amountOf, money),
      column.actions(
        (entry) =>
          unbilled.has(entry) ? (
            <FormButton
              label="Edit"
              about={entry.id}
              title={`Entry ${entry.id}`}
              initial={{ task: entry.task, narrative: entry.narrative }}
              fields={WORK_FIELDS}
              onSubmit={(values) => entries.update(entry.id, values)}
            />
          ) : (
            <Badge>Billed</Badge>
          ),
        'Status',
      ),
    ],
  });
  return (
    <>
      <Masthead title="Timesheet">
        <Choice label="Timekeeper" value={person} options={NAMES} onChange={setPerson} />
        <ExportButton list={list} />
      </Masthead>
      <ol
        aria-label="Hours by day"
        className="grid grid-cols-2 gap-px border bg-line sm:grid-cols-4 lg:grid-cols-8"
      >
        {times(8, (index) => workday(index - 7)).map((each) => {
          const hours = hoursIn(own.filter((entry) => entry.date === each));
          return (
            <li key={each} className="bg-card px-3 py-2">
              <p className="eyebrow">{weekday(each)}</p>
              <p className="mb-1 text-soft">
                <span className="serif text-2xl text-ink">{tenths(hours)}</span> of{' '}
                {tenths(dailyTarget)}
              </p>
              <Meter
                label={`Hours on ${weekday(each)}`}
                value={Math.min(hours, dailyTarget)}
                total={dailyTarget}
              />
            </li>
          );
        })}
      </ol>
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <Panel flush title="Entries" tools={<ListSearch list={list} />}>
          <Grid list={list} />
        </Panel>
        <Panel title="Time slip">
          <Form
            title="Time slip"
            submit="Record time"
            initial={{ matterId, date: day(), hours: 0, task: nth(TASKS, 0), narrative: '' }}
            fields={[
              matterField(),
              { name: 'date', label: 'Worked on', type: 'date' },
              {
                name: 'hours',
                label: 'Hours worked',
                type: 'number',
                min: 0.01,
                max: 24,
                hint: 'Rounded up to a tenth.',
              },
              ...WORK_FIELDS,
            ]}
            onSubmit={(values) => recordTime({ ...values, person })}
          />
        </Panel>
      </div>
    </>
  );
}
