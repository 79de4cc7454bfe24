import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { compactMoney, whole } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Panel, Stat } from '../../../kit/views/record';
import { calls } from '../data/field';
import { clockOf, isRunning, safetyCases } from '../data/safety';
import { scope, useInStudy, useInTerritory } from '../data/scope';
import { transfers } from '../data/spend';
import { plannedBy, randomizedIn, subjects } from '../data/subjects';
import { sites, trials, type Trial } from '../data/trials';
import { EnrollmentCurve, Funnel } from '../parts/enrollment';
import { pathTo } from '../parts/modules';
import { Figures, Masthead, Progress, TONES } from '../parts/page';
import { ClockBadge } from '../parts/reporting-clock';

export default function Dashboard(): ReactNode {
  const { study, territory } = scope.use();
  const studies = trials.use().filter(({ id }) => !study || id === study);
  const cohort = useInStudy(subjects.use());
  const running = useInStudy(safetyCases.use())
    .filter(isRunning)
    .toSorted((a, b) => clockOf(a).left - clockOf(b).left);
  const centers = useInStudy(sites.use());
  const reports = useInTerritory(calls.use());
  const randomized = (trial: Trial): number =>
    randomizedIn(cohort.filter(({ trialId }) => trialId === trial.id));
  const column = columnsOf<Trial>();
  return (
    <>
      <Masthead
        title="Portfolio overview"
        note={`${study || 'All studies'} · ${territory || 'All territories'}`}
      />
      <Figures>
        <Stat
          label="Randomized"
          value={randomizedIn(cohort)}
          note={`${sum(studies, (trial) => plannedBy(trial))} planned by today`}
        />
        <Stat
          label="Active sites"
          value={centers.filter(({ state }) => state === 'Active').length}
          note={`${sum(centers, ({ queries }) => queries)} open data queries`}
        />
        <Stat
          label="Expedited cases"
          value={running.length}
          note={`${running.filter((report) => clockOf(report).left < 0).length} overdue`}
        />
        <Stat
          label="Field calls"
          value={reports.length}
          note={`${whole(sum(reports, ({ quantity }) => quantity))} sample packs dropped`}
        />
        <Stat
          label="Transfers of value"
          value={compactMoney(sum(useInTerritory(transfers.use()), ({ amount }) => amount))}
          note="Trailing 12 months"
        />
      </Figures>
      <div className="grid grid-cols-1 gap-3 xl:grid-cols-2">
        <Panel title="Enrollment funnel">
          <Funnel cohort={cohort} />
        </Panel>
        <Panel title="Randomized, planned against actual">
          <EnrollmentCurve studies={studies} cohort={cohort} className="h-36" />
        </Panel>
        <Panel flush title="Study status">
          <Table
            name="Study status"
            rows={studies}
            columns={[
              column.link(
                'Study',
                ({ id, name }) => `${id} ${name}`,
                ({ id }) => pathTo('trials', id),
              ),
              column.text('Phase', 'phase'),
              column.status('State', 'state', TONES),
              {
                title: 'Randomized',
                value: randomized,
                cell: (trial) => (
                  <Progress
                    label={`${trial.name} randomized`}
                    value={randomized(trial)}
                    total={trial.target}
                  />
                ),
              },
            ]}
          />
        </Panel>
        <Panel
          flush
          title="Reporting clocks"
          tools={
            <Link to={pathTo('adverse-events')} className="link">
              Open the case queue
            </Link>
          }
        >
          <ul className="divide-y">
            {running.map((report) => (
              <li key={report.id} className="flex items-center gap-3 px-3 py-1.5">
                <span className="min-w-0 flex-1">
                  <strong className="block font-medium">{report.term}</strong>
                  <span className="block text-[11px] leading-none text-soft">
                    {report.id} · {report.trialId} · Subject {report.subjectId}
                  </span>
                </span>
                <ClockBadge report={report} />
              </li>
            ))}
          </ul>
          {running.length === 0 && <p className="empty">No expedited report is due.</p>}
        </Panel>
      </div>
    </>
  );
}
