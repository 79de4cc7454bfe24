import { mean, sum } from 'd3-array';
import type { ReactNode } from 'react';
import { useView } from '../../../kit/state/view';
import { Chart } from '../../../kit/views/chart';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Choice } from '../../../kit/views/list-tools';
import { Panel, Stat } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import { attendanceRate, useAttendance } from '../data/attendance';
import { gradeText, useBook, type Standing } from '../data/book';
import { rosterOf } from '../data/courses';
import type { Student } from '../data/students';
import { SCHEME, letterOf } from '../data/university';
import { MessageButton } from '../parts/message-button';
import { Heading, StudentLink } from '../parts/page';
import { useCourse } from '../parts/place';

type Row = Student & Standing & { attendance: number; signs: string[] };

const column = columnsOf<Row>();
const columns = [
  column.text('Student', 'name', (student) => <StudentLink student={student} />),
  column.text('Advisor', 'advisor'),
  column.prose('Warning signs', ({ signs }) => signs.join(', ')),
  column.status('Risk', ({ signs }) => (signs.length > 1 ? 'High' : 'Watch'), {
    High: 'danger',
    Watch: 'caution',
  }),
  column.number('Missing', 'missing'),
  column.number('Attendance', 'attendance', gradeText),
  column.number('Grade', ({ total }) => total ?? 0, gradeText),
];
const BARS = ['70', '75', '80', '85'].map((bar) => [bar, `Flag grades under ${bar}%`] as const);
const POOR_ATTENDANCE = 80;

export default function Analytics(): ReactNode {
  const [course, book, recordOf] = [useCourse(), useBook(), useAttendance()];
  const [bar, setBar] = useView<string>('bar', '75');
  const rows = rosterOf(course).map((student): Row => {
    const [standing, attendance] = [
      book.standing(student, course),
      attendanceRate(recordOf(student, course)),
    ];
    const signs = {
      'Low grade': (standing.total ?? 100) < Number(bar),
      'Missing work': standing.missing > 0,
      'Often absent': attendance < POOR_ATTENDANCE,
    };
    return {
      ...student,
      ...standing,
      attendance,
      signs: Object.entries(signs).flatMap(([sign, shows]) => (shows ? sign : [])),
    };
  });
  const atRisk = rows.filter(({ signs }) => signs.length > 0);
  const averages = book.workIn(course).flatMap((work) => {
    const points = mean(rows, (student) => book.earned(student, work));
    return points === undefined ? [] : { label: work.title, value: (100 * points) / work.points };
  });
  const letters = SCHEME.map(([letter]) => letter).toReversed();
  return (
    <>
      <Heading title="Course Analytics">
        <Choice label="Risk threshold" value={bar} options={BARS} onChange={setBar} />
      </Heading>
      <div className="grid grid-cols-2 gap-4 md:grid-cols-4 *:border-s-2 *:ps-3">
        <Stat label="Average course grade" value={gradeText(book.average(course))} />
        <Stat label="Attendance" value={gradeText(mean(rows, ({ attendance }) => attendance))} />
        <Stat label="Missing submissions" value={sum(rows, ({ missing }) => missing)} />
        <Stat label="Students at risk" value={`${atRisk.length} of ${rows.length}`} />
      </div>
      <div className="grid grid-cols-1 gap-6 md:grid-cols-2">
        <Panel title="Students by letter grade">
          <Chart
            label="Students by letter grade"
            className="h-44"
            labels={letters}
            series={[
              {
                name: 'Students',
                values: letters.map(
                  (letter) =>
                    rows.filter(({ total }) => total !== undefined && letterOf(total) === letter)
                      .length,
                ),
              },
            ]}
          />
        </Panel>
        <Panel title="Average by assignment">
          <Bars label="Average by assignment" totals={averages} format={gradeText} />
        </Panel>
      </div>
      <Panel
        flush
        title="Students at risk"
        tools={
          <MessageButton
            label="Message These Students"
            to={atRisk}
            courseId={course.id}
            subject={`Checking in about ${course.code}`}
          />
        }
      >
        <Table
          name="Students at risk"
          rows={atRisk}
          columns={columns}
          sort="Grade"
          empty="Nobody shows a warning sign."
        />
      </Panel>
    </>
  );
}
