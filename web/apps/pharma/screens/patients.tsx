import type { ReactNode } from 'react';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { ListTools, Pager } from '../../../kit/views/list-tools';
import { statusOf, type Subject } from '../data/subjects';
import { display } from '../data/team';
import { StudyPage, type StudyProps } from '../parts/study';
import { SubjectAction, SubjectIdentity } from '../parts/subject-record';
import { MarkLegend, VisitMatrix } from '../parts/visit-matrix';

const column = columnsOf<Subject>();
const COLUMNS = [column.text('Subject', 'id'), column.text('Status', statusOf)];

function SubjectVisits({ trial, cohort }: StudyProps): ReactNode {
  const { screenFailures } = display.use();
  const list = useList(
    'Subjects',
    cohort.filter((subject) => screenFailures || statusOf(subject) !== 'Screen failure'),
    {
      columns: COLUMNS,
      sort: 'Subject',
      pageSize: 13,
      filters: { Site: ({ siteId }) => siteId, Status: statusOf },
    },
  );
  const [chosenId, choose] = useView('subject', '');
  const chosen = list.rows.find(({ id }) => id === chosenId) ?? list.shown[0];
  return (
    <>
      {chosen && <SubjectIdentity subject={chosen} />}
      <div className="panel">
        <ListTools list={list}>
          {chosen && (
            <>
              <span className="text-soft">
                Subject {chosen.id}
                {chosen.stopped && `: ${chosen.stopped}`}
              </span>
              <SubjectAction subject={chosen} trial={trial} />
            </>
          )}
        </ListTools>
        <VisitMatrix rows={list.shown} chosen={chosen?.id} onChoose={choose} />
        <div className="flex min-h-10 flex-wrap items-center justify-between border-t ps-3 pe-8">
          <MarkLegend cohort={list.rows} />
          <Pager list={list} />
        </div>
      </div>
    </>
  );
}

export default function Patients(): ReactNode {
  return <StudyPage body={SubjectVisits} />;
}
