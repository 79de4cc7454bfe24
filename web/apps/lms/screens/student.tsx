import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { numericDate } from '../../../kit/data/dates';
import { decimal, wholeMoney } from '../../../kit/data/numbers';
import { addressLine } from '../../../kit/data/people';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { Badge } from '../../../kit/ui/badge';
import { buttonClass } from '../../../kit/ui/button';
import { Chart } from '../../../kit/views/chart';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Avatar, Facts, Panel } from '../../../kit/views/record';
import { Gauge } from '../../../kit/views/small-charts';
import { aidTotal, useAwards } from '../data/aid';
import { attendanceRate, useAttendance } from '../data/attendance';
import { gradeText, useBook } from '../data/book';
import { courses, takes, type Course } from '../data/courses';
import { HOLDS, MAJORS, classOf, students, type Student } from '../data/students';
import { DEGREE_CREDITS, academicStanding, totalsOf, useTerms } from '../data/transcript';
import { TERM } from '../data/university';
import { MessageButton } from '../parts/message-button';
import { Heading, NotFound, TONES, ToolLink, WithSidebar } from '../parts/page';

const column = columnsOf<Course>();

function Enrollments({ student }: { student: Student }): ReactNode {
  const [book, recordOf] = [useBook(), useAttendance()];
  return (
    <Table
      name="Enrollments"
      empty="Not registered for any course yet."
      rows={courses.use().filter((course) => takes(student, course))}
      columns={[
        column.text('Course', 'code', ({ id, code, title }) => (
          <ToolLink screen="grades" on={{ courseId: id, studentId: student.id }}>
            {code}: {title}
          </ToolLink>
        )),
        column.text('Instructor', 'teacher'),
        column.number('Credits', 'credits'),
        column.number(
          'Attendance',
          (course) => attendanceRate(recordOf(student, course)),
          gradeText,
        ),
        column.number('Missing', (course) => book.standing(student, course).missing),
        column.number('Score', (course) => book.standing(student, course).total ?? 0, gradeText),
        column.text('Grade', (course) => book.standing(student, course).letter),
      ]}
    />
  );
}

function Profile({ student }: { student: Student }): ReactNode {
  const { id, name, major, hold } = student;
  const [terms, awards] = [useTerms()(student), useAwards(student)];
  const totals = totalsOf(terms);
  const standing = academicStanding(totals);
  return (
    <WithSidebar
      side={
        <>
          <Panel title="Degree Progress">
            <Gauge label="Credits earned" value={totals.earned} total={DEGREE_CREDITS}>
              of {DEGREE_CREDITS} credits
            </Gauge>
          </Panel>
          <Panel title="Academic Summary">
            <Facts
              layout="rows"
              of={{
                Standing: <Badge tone={TONES[standing]}>{standing}</Badge>,
                GPA: decimal(totals.gpa),
                Advisor: student.advisor,
                Hold: hold ? <strong className="text-danger">{hold}</strong> : 'None',
                'Aid package': wholeMoney(aidTotal(awards)),
              }}
            />
          </Panel>
          <Panel title="Contact">
            <p>
              {student.email}
              <br />
              {student.phone}
            </p>
          </Panel>
          <div className="grid gap-2">
            <ToolLink screen="transcripts" on={{ studentId: id }} className={buttonClass()}>
              View Transcript
            </ToolLink>
            <ToolLink screen="financial-aid" on={{ studentId: id }} className={buttonClass()}>
              View Award Letter
            </ToolLink>
          </div>
        </>
      }
    >
      <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-4">
        <Avatar name={name} className="text-xl" />
        <Heading title={name} note={`${classOf(student)} · ${major}`}>
          <MessageButton label="Message" to={[student]} />
          <FormButton
            label="Edit Record"
            title={`Record of ${name}`}
            initial={{ major, hold: hold || 'None' }}
            fields={[
              { name: 'major', label: 'Major', options: MAJORS },
              {
                name: 'hold',
                label: 'Hold',
                options: ['None', ...HOLDS],
                hint: 'A hold stops official transcripts.',
              },
            ]}
            onSubmit={(values) =>
              students.update(id, { ...values, hold: values.hold === 'None' ? '' : values.hold })
            }
          />
        </Heading>
      </div>
      <SensitiveRecord
        record={{
          title: 'FERPA education record',
          fileName: `student-${id}.csv`,
          fields: [
            { label: 'Legal name', value: name },
            { label: 'Student number', value: student.number, kind: 'recordNumber', secret: true },
            {
              label: 'Social Security number',
              value: student.ssn,
              kind: 'nationalId',
              secret: true,
            },
            { label: 'Date of birth', value: numericDate(student.born), secret: true },
            { label: 'Cumulative GPA', value: decimal(totals.gpa) },
            { label: 'Permanent address', value: addressLine(student) },
          ],
        }}
      />
      <Panel flush title={`${TERM} Enrollments`}>
        <Enrollments student={student} />
      </Panel>
      {terms.length > 0 && (
        <Panel title="GPA by Term">
          <Chart
            label="GPA by term"
            className="h-28"
            fromZero={false}
            format={decimal}
            labels={terms.map((term) => term.name)}
            series={[
              { name: 'Term', as: 'line', values: terms.map((term) => totalsOf([term]).gpa) },
              {
                name: 'Cumulative',
                as: 'dashed',
                values: terms.map((_, index) => totalsOf(terms.slice(0, index + 1)).gpa),
              },
            ]}
          />
        </Panel>
      )}
    </WithSidebar>
  );
}

export default function StudentRecord(): ReactNode {
  const { studentId } = useParams();
  const student = students.use().find(({ id }) => id === studentId);
  return student ? <Profile student={student} /> : <NotFound what="Student" list="students" />;
}
