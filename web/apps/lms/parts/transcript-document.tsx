import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { decimal } from '../../../kit/data/numbers';
import { Secret } from '../../../kit/sensitive/secret';
import { Facts } from '../../../kit/views/record';
import { courses, takes } from '../data/courses';
import { familyFirst, type Student } from '../data/students';
import {
  academicStanding,
  qualityPoints,
  totalsOf,
  type Line,
  type Term,
  type Totals,
} from '../data/transcript';
import { TERM } from '../data/university';
import { Letterhead } from './letterhead';

const IN_PROGRESS = 'IP';

function TermTable({ name, lines, children }: Term & { children: ReactNode }): ReactNode {
  return (
    <table
      aria-label={name}
      className="w-full self-start text-[12.5px] leading-snug whitespace-nowrap tabular-nums [&_:is(td,th)]:px-1 [&_tr>*]:text-end [&_tr>:first-child]:text-start"
    >
      <thead className="border-y border-ink bg-well">
        <tr>
          <th className="w-full">{name}</th>
          <th>Credits</th>
          <th>Grade</th>
          <th>Points</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.code}>
            <td className="whitespace-normal">
              <span className="inline-block w-18">{line.code}</span> {line.title}
            </td>
            <td>{decimal(line.credits)}</td>
            <td>
              <span className="inline-block w-6 text-start">{line.grade}</span>
            </td>
            <td>{line.grade === IN_PROGRESS ? '–' : decimal(qualityPoints(line))}</td>
          </tr>
        ))}
      </tbody>
      <tfoot className="border-t font-semibold">{children}</tfoot>
    </table>
  );
}

function TotalRow({
  label,
  totals: { gpa, earned, points },
}: {
  label: string;
  totals: Totals;
}): ReactNode {
  return (
    <tr>
      <td>
        {label} GPA {decimal(gpa)}
      </td>
      <td>{decimal(earned)}</td>
      <td colSpan={2}>{decimal(points)}</td>
    </tr>
  );
}

export function TranscriptDocument({
  student,
  terms,
}: {
  student: Student;
  terms: readonly Term[];
}): ReactNode {
  const totals = totalsOf(terms);
  const current: Line[] = courses
    .use()
    .filter((course) => takes(student, course))
    .map(({ code, title, credits }) => ({ code, title, credits, grade: IN_PROGRESS }));
  return (
    <article className="paper grid grid-cols-1 gap-3 p-4 sm:px-8 sm:py-6">
      <Letterhead
        office="Office of the Registrar"
        title={student.hold ? 'Unofficial Transcript' : 'Official Transcript'}
      />
      <Facts
        className="flex flex-wrap justify-between"
        of={{
          Name: <strong>{familyFirst(student)}</strong>,
          'Student number': (
            <Secret label="the student number" value={student.number} kind="recordNumber" />
          ),
          SSN: <Secret label="the SSN" value={student.ssn} kind="nationalId" />,
          Program: `B.S., ${student.major}`,
          Standing: academicStanding(totals),
        }}
      />
      <div className="grid grid-cols-1 gap-x-8 gap-y-3 md:grid-cols-2">
        {terms.map((term, index) => (
          <TermTable key={term.name} {...term}>
            <TotalRow label="Term" totals={totalsOf([term])} />
            <TotalRow label="Cumulative" totals={totalsOf(terms.slice(0, index + 1))} />
          </TermTable>
        ))}
        {current.length > 0 && (
          <TermTable name={TERM} lines={current}>
            <tr>
              <td>In progress</td>
              <td>{decimal(sum(current, ({ credits }) => credits))}</td>
              <td colSpan={2}>–</td>
            </tr>
          </TermTable>
        )}
      </div>
      <div className="flex flex-wrap items-end justify-between gap-3 border-t-4 border-double border-ink pt-2 text-xs">
        <p className="max-w-lg">
          End of record. Under the Family Educational Rights and Privacy Act, it may not be passed
          on without the student’s written consent.
        </p>
        <p>
          <span className="block border-b border-ink text-base italic">Constance Whitfield</span>
          University Registrar
        </p>
      </div>
    </article>
  );
}
