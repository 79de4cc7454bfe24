import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { date, day } from '../../../kit/data/dates';
import { percent, share, totalsBy } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Panel, Stat } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import {
  STAGES,
  marksOf,
  plannedBy,
  randomizedIn,
  reached,
  statusOf,
  type Mark,
  type Subject,
} from '../data/subjects';
import { EnrollmentCurve, Funnel } from '../parts/enrollment';
import { Figures } from '../parts/page';
import { StudyPage, type StudyProps } from '../parts/study';

const column = columnsOf<{ id: string; members: Subject[] }>();
const COLUMNS = [
  column.text('Site', 'id'),
  ...STAGES.map((name, stage) =>
    column.sum(
      name,
      ({ members }) => members.filter((subject) => reached(subject) >= stage).length,
    ),
  ),
];

function Enrollment({ trial, cohort }: StudyProps): ReactNode {
  const [randomized, planned] = [randomizedIn(cohort), plannedBy(trial)];
  const recent = randomizedIn(cohort.filter((subject) => subject.randomized > day(-90)));
  const remaining = trial.target - randomized;
  const marks = cohort.flatMap(marksOf);
  const marked = (...kinds: Mark[]): number => marks.filter((mark) => kinds.includes(mark)).length;
  const bySite = groups(cohort, ({ siteId }) => siteId).map(([id, members]) => ({ id, members }));
  const projection =
    recent > 0 && trial.state === 'Enrolling'
      ? date(day(Math.ceil((90 * remaining) / recent)))
      : 'Not enrolling';
  return (
    <>
      <Figures>
        <Stat
          label="Randomized"
          value={`${randomized} of ${trial.target}`}
          note={`${Math.abs(randomized - planned)} ${randomized < planned ? 'behind' : 'ahead of'} plan`}
        />
        <Stat
          label="Screen failure rate"
          value={percent(
            share(
              cohort.filter((subject) => statusOf(subject) === 'Screen failure').length,
              cohort.length,
            ),
          )}
          note={`Of ${cohort.length} screened`}
        />
        <Stat
          label="Visits in window"
          value={percent(share(marked('Done'), marked('Done', 'Missed', 'Out of window')))}
          note={`${marked('Missed')} missed`}
        />
        <Stat
          label="Projected last subject in"
          value={remaining > 0 ? projection : 'Target met'}
          note={`${recent} randomized in 90 days`}
        />
      </Figures>
      <div className="grid grid-cols-1 gap-3 xl:grid-cols-2">
        <Panel title="Enrollment funnel">
          <Funnel cohort={cohort} />
        </Panel>
        <Panel title="Randomized, planned against actual">
          <EnrollmentCurve studies={[trial]} cohort={cohort} className="h-36" />
        </Panel>
        <Panel flush title="Funnel by site">
          <Table name="Funnel by site" rows={bySite} columns={COLUMNS} sort="Site" />
        </Panel>
        <Panel title="Why subjects left">
          <div className="[&_.bars]:gap-y-5">
            <Bars
              label="Why subjects left"
              totals={totalsBy(
                cohort.filter(({ stopped }) => stopped),
                ({ stopped }) => stopped,
              )}
            />
          </div>
        </Panel>
      </div>
    </>
  );
}

export default function Analytics(): ReactNode {
  return <StudyPage body={Enrollment} />;
}
