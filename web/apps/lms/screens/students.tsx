import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { decimal } from '../../../kit/data/numbers';
import { useOwnValue } from '../../../kit/sensitive/own-values';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { Avatar } from '../../../kit/views/record';
import { classOf, familyFirst, students, type Student } from '../data/students';
import { academicStanding, totalsOf, useTerms, type Totals } from '../data/transcript';
import { TERM } from '../data/university';
import { Heading, StudentLink, TONES } from '../parts/page';

const column = columnsOf<Student & Totals>();

export default function Students(): ReactNode {
  const [termsOf, own] = [useTerms(), useOwnValue()];
  const list = useList(
    'Students',
    students.use().map((student) => ({ ...student, ...totalsOf(termsOf(student)) })),
    {
      filters: {
        Major: ({ major }) => major,
        Class: classOf,
        Standing: academicStanding,
        Hold: ({ hold }) => hold,
      },
      columns: [
        column.text('Name', familyFirst, (student) => (
          <span className="flex items-center gap-2.5">
            <Avatar name={student.name} className="text-[11px]" />
            <StudentLink student={student} />
          </span>
        )),
        column.text('Student number', ({ number }) => own('recordNumber', number)),
        column.text('Major', 'major'),
        column.text('Class', classOf),
        column.text('Advisor', 'advisor'),
        column.number('Credits', 'earned'),
        column.number('GPA', 'gpa', decimal),
        column.status('Standing', academicStanding, TONES),
        column.text(
          'Hold',
          'hold',
          ({ hold }) => hold && <strong className="text-danger">{hold}</strong>,
        ),
      ],
    },
  );
  return (
    <>
      <Heading title="Students" note={`${count(list.rows.length, 'student')} in ${TERM}`} />
      <ListTools list={list}>
        <ExportButton list={list} />
      </ListTools>
      <Grid list={list} />
    </>
  );
}
