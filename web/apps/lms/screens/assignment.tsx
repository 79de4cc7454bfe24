import { max } from 'd3-array';
import { Ban, CircleCheck, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { dateTime } from '../../../kit/data/dates';
import { Button, buttonClass } from '../../../kit/ui/button';
import { Meter } from '../../../kit/ui/meter';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Facts, Panel } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import { assignments } from '../data/assignments';
import { useBook } from '../data/book';
import { courses, rosterOf } from '../data/courses';
import { STATUSES, type Mark } from '../data/marks';
import type { Student } from '../data/students';
import { letterOf } from '../data/university';
import { ASSIGNMENT_FIELDS } from '../parts/coursework';
import { MessageButton } from '../parts/message-button';
import { Heading, NotFound, StudentLink, TONES, ToolLink, WithSidebar } from '../parts/page';
import { Rubric } from '../parts/rubric';

const column = columnsOf<Mark & { student: Student }>();
const columns = [
  column.text(
    'Student',
    ({ student }) => student.name,
    ({ student }) => <StudentLink student={student} />,
  ),
  column.date('Submitted', 'submitted', dateTime),
  column.status('Status', 'status', TONES),
  column.number(
    'Score',
    ({ score }) => score ?? -1,
    (score) => (score < 0 ? '–' : String(score)),
  ),
];

export default function AssignmentPage(): ReactNode {
  const { assignmentId } = useParams();
  const [work, book] = [assignments.use().find(({ id }) => id === assignmentId), useBook()];
  const course = courses.use().find(({ id }) => id === work?.courseId);
  if (!work || !course) return <NotFound what="Assignment" list="courses" />;
  const { id, title, group, points, published } = work;
  const marks = rosterOf(course).map((student) => ({ student, ...book.mark(student, work) }));
  const scores = marks.flatMap(({ score }) => score ?? []);
  const [best = 0, isPaper] = [max(scores), group === 'Papers'];
  return (
    <WithSidebar
      side={
        <>
          <Panel title="Grading">
            <div className="grid gap-2.5">
              <p>
                {scores.length} of {marks.length} graded
              </p>
              <Meter label="Graded" value={scores.length} total={marks.length} />
              {published && (
                <ToolLink
                  screen={isPaper ? 'submissions' : 'gradebook'}
                  on={{ courseId: course.id, assignmentId: id }}
                  className={buttonClass('primary')}
                >
                  {isPaper ? 'Grade with the Rubric' : 'Enter Scores'}
                </ToolLink>
              )}
              <MessageButton
                label="Remind Students"
                courseId={course.id}
                subject={`${title} is not in yet`}
                to={marks
                  .filter(
                    ({ submitted, score, status }) =>
                      !submitted && score === null && status !== 'Excused',
                  )
                  .map(({ student }) => student)}
              />
              <Facts
                layout="rows"
                of={{
                  Submitted: marks.filter(({ submitted }) => submitted).length,
                  ...Object.fromEntries(
                    STATUSES.map((each) => [
                      each,
                      marks.filter(({ status }) => status === each).length,
                    ]),
                  ),
                }}
              />
            </div>
          </Panel>
          {scores.length > 0 && (
            <Panel title="Scores">
              <Bars
                label="Scores by letter"
                totals={['A', 'B', 'C', 'D', 'F'].map((label) => ({
                  label,
                  value: scores.filter((score) => letterOf((100 * score) / points, false) === label)
                    .length,
                }))}
              />
            </Panel>
          )}
        </>
      }
    >
      <Heading title={title}>
        <Button onClick={() => assignments.update(id, { published: !published })}>
          {published ? <CircleCheck className="text-safe" /> : <Ban />}{' '}
          {published ? 'Unpublish' : 'Publish'}
        </Button>
        <FormButton
          label="Edit"
          icon={<Pencil />}
          title={`Edit ${title}`}
          fields={ASSIGNMENT_FIELDS}
          initial={work}
          onSubmit={(values) =>
            values.points < best
              ? `A student already has ${best} points.`
              : assignments.update(id, values)
          }
        />
      </Heading>
      <Facts
        className="flex flex-wrap gap-x-10 border-y py-2.5"
        of={{
          Due: dateTime(work.due),
          Points: points,
          Group: `${group}, ${course.weights[group]}% of the grade`,
          Module: course.topics[work.module],
        }}
      />
      <p className="text-[15px] leading-relaxed wrap-anywhere whitespace-pre-line">
        {work.instructions}
      </p>
      {isPaper && <Rubric points={points} />}
      <Table name="Submissions" rows={marks} columns={columns} pageSize={12} />
    </WithSidebar>
  );
}
