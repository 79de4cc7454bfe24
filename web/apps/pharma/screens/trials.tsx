import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { count } from '../../../../src/core/text';
import { day, daysFromToday, monthDay, monthYear } from '../../../kit/data/dates';
import { nth } from '../../../kit/data/seeded';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { scope } from '../data/scope';
import { VISITS, randomizedIn, subjects } from '../data/subjects';
import { sites, trials, type Trial } from '../data/trials';
import { pathTo } from '../parts/modules';
import { Masthead, Progress, State } from '../parts/page';

const [FROM, TO] = [-450, 510];
const TREATMENT_DAYS = nth(VISITS, -1).day;
const place = (offset: number): string => `${(100 * (offset - FROM)) / (TO - FROM)}%`;
const column = columnsOf<Trial>();

function Schedule({ trial: { opened, span } }: { trial: Trial }): ReactNode {
  const start = daysFromToday(opened);
  return (
    <div className="relative flex h-full min-h-14 items-center text-[11px] whitespace-nowrap">
      <span
        className="truncate bg-accent px-2 py-1 text-on-accent"
        style={{ marginLeft: place(start), width: place(FROM + span) }}
      >
        Enrollment from {monthDay(opened)}
      </span>
      <span className="truncate bg-line px-2 py-1" style={{ width: place(FROM + TREATMENT_DAYS) }}>
        Follow-up
      </span>
      <span
        className="absolute inset-y-0 border-s-2 border-dotted border-ink"
        style={{ left: place(0) }}
      />
    </div>
  );
}

export default function Trials(): ReactNode {
  const { study } = scope.use();
  const everyone = subjects.use();
  const list = useList(
    'Studies',
    trials.use().filter(({ id }) => !study || id === study),
    {
      columns: [
        column.text('Protocol', 'id'),
        column.text('Name', 'name'),
        column.text('Drug', 'drug'),
        column.text('Indication', 'indication'),
        column.number('Target', 'target'),
      ],
      filters: { Phase: ({ phase }) => phase, State: ({ state }) => state },
    },
  );
  return (
    <>
      <Masthead note={count(list.rows.length, 'protocol')} />
      <div className="panel">
        <ListTools list={list}>
          <ExportButton list={list} />
        </ListTools>
        <div aria-hidden className="grid grid-cols-[30em_1fr] border-t bg-well max-xl:hidden">
          <span className="caption px-3 py-1.5">Protocol</span>
          <div className="relative">
            {[-360, -180, 0, 180, 360].map((offset) => (
              <span
                key={offset}
                className="caption absolute top-1.5 -translate-x-1/2"
                style={{ left: place(offset) }}
              >
                {offset ? monthYear(day(offset)) : 'Today'}
              </span>
            ))}
          </div>
        </div>
        {list.rows.map((trial) => (
          <article key={trial.id} className="grid grid-cols-1 border-t xl:grid-cols-[30em_1fr]">
            <div className="grid grid-cols-1 gap-1 border-e p-3">
              <h2 className="flex justify-between gap-2 text-[15px] font-semibold">
                <Link to={pathTo('trials', trial.id)} className="link">
                  {trial.id} {trial.name}
                </Link>
                <span>
                  <State of={trial.state} />
                </span>
              </h2>
              <p>
                Phase {trial.phase}: {trial.drug} in {trial.indication}
              </p>
              <p className="caption">
                PRT-{trial.id} v{trial.version}.0 ·{' '}
                {count(sites.all().filter(({ trialId }) => trialId === trial.id).length, 'site')}
              </p>
              <Progress
                label={`${trial.name} randomized`}
                value={randomizedIn(everyone.filter(({ trialId }) => trialId === trial.id))}
                total={trial.target}
              />
            </div>
            <Schedule trial={trial} />
          </article>
        ))}
        {list.rows.length === 0 && <p className="empty">No study matches.</p>}
      </div>
    </>
  );
}
