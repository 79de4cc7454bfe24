import { quantile } from 'd3-array';
import type { ReactNode } from 'react';
import { monthDay } from '../../../kit/data/dates';
import { Meter } from '../../../kit/ui/meter';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Panel, Stat } from '../../../kit/views/record';
import { Chart } from '../../../kit/views/chart';
import type { Assignment } from '../data/assignments';
import { gradeText, useBook } from '../data/book';
import { GROUPS, rosterOf } from '../data/courses';
import { needsGrading } from '../data/marks';
import type { Student } from '../data/students';
import { MessageButton } from '../parts/message-button';
import { Heading, StudentChoice, TONES, WithSidebar } from '../parts/page';
import { pathTo, useCourse, useStudent } from '../parts/place';

const column = columnsOf<Assignment>();

/** The class's range and quartiles, with a dot for one student. All are percentages. */
function BoxPlot({ scores, own }: { scores: number[]; own?: number }): ReactNode {
  if (scores.length === 0) return null;
  const [low = 0, lower = 0, median = 0, upper = 0, high = 0] = [0, 0.25, 0.5, 0.75, 1].map(
    (part) => quantile(scores, part),
  );
  return (
    <svg
      role="img"
      aria-label={`Low ${gradeText(low)}, median ${gradeText(median)}, high ${gradeText(high)}`}
      className="h-4 w-48 overflow-visible stroke-soft"
    >
      <line x2="100%" y1={8} y2={8} className="stroke-line" />
      <line x1={`${low}%`} x2={`${high}%`} y1={8} y2={8} />
      <rect x={`${lower}%`} width={`${upper - lower}%`} y={1} height={14} className="fill-card" />
      <line x1={`${median}%`} x2={`${median}%`} y1={1} y2={15} />
      {own !== undefined && (
        <circle cx={`${own}%`} cy={8} r={4} className="fill-accent stroke-none" />
      )}
    </svg>
  );
}

export default function StudentGrades(): ReactNode {
  const [course, book] = [useCourse(), useBook()];
  const roster = rosterOf(course);
  const student = useStudent(roster);
  const { groups, total, letter } = book.standing(student, course);
  const percentages = (who: Student[], work: Assignment): number[] =>
    who
      .flatMap((each) => book.earned(each, work) ?? [])
      .map((points) => (100 * points) / work.points);
  const graded = book.workIn(course).filter((work) => book.earned(student, work) !== undefined);
  const medians = (who: Student[]): number[] =>
    graded.map((work) => quantile(percentages(who, work), 0.5) ?? 0);
  const columns = [
    column.link('Name', 'title', ({ id }) => pathTo('assignment', id)),
    column.text('Group', 'group'),
    column.date('Due', 'due', monthDay),
    column.status(
      'Status',
      (work) =>
        needsGrading(book.mark(student, work)) ? 'To grade' : book.mark(student, work).status,
      TONES,
    ),
    {
      title: 'Class spread',
      cell: (work: Assignment) => (
        <BoxPlot scores={percentages(roster, work)} own={percentages([student], work)[0]} />
      ),
    },
    column.actions(
      (work) => (
        <>
          <strong>{book.earned(student, work) ?? '–'}</strong> / {work.points}
        </>
      ),
      'Score',
    ),
  ];
  return (
    <WithSidebar
      side={
        <>
          <Stat
            label="Course total"
            value={`${gradeText(total)} ${letter}`}
            note={`The class averages ${gradeText(book.average(course))}`}
          />
          <Panel title="Weighted by group">
            {GROUPS.map((group) => (
              <div key={group} className="grid gap-1 pb-3">
                <p className="flex justify-between">
                  <span>
                    {group} <span className="text-soft">({course.weights[group]}%)</span>
                  </span>
                  <strong>{gradeText(groups[group])}</strong>
                </p>
                <Meter label={group} value={groups[group] ?? 0} total={100} />
              </div>
            ))}
            <p className="text-xs text-soft">Excused and ungraded work is left out of the total.</p>
          </Panel>
          <MessageButton
            label="Message Student"
            to={[student]}
            courseId={course.id}
            subject={`Your grade in ${course.code}`}
          />
        </>
      }
    >
      <Heading title={`Grades for ${student.name}`}>
        <StudentChoice student={student} among={roster} />
      </Heading>
      <Table name="Grades" rows={book.workIn(course)} columns={columns} />
      <Chart
        label="Scores through the term"
        className="h-36"
        fromZero={false}
        format={(value) => `${Math.round(value)}%`}
        labels={graded.map(({ title }) => title)}
        series={[
          { name: student.name, as: 'line', values: medians([student]) },
          { name: 'Class median', as: 'dashed', values: medians(roster) },
        ]}
      />
    </WithSidebar>
  );
}
