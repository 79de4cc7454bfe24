import { mean, sum } from 'd3-array';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { Choice, ExportButton, ListSearch } from '../../../kit/views/list-tools';
import type { Assignment } from '../data/assignments';
import { gradeText, useBook, type Standing } from '../data/book';
import { GROUPS, courses, rosterOf, type Course } from '../data/courses';
import { STATUSES, changeMark, markKey, type Mark } from '../data/marks';
import { familyFirst, type Student } from '../data/students';
import { GradeCell, entryOf, type Cursor } from '../parts/grade-cell';
import { Heading, StudentLink } from '../parts/page';
import { pathTo, useCourse } from '../parts/place';

const column = columnsOf<Student & Standing>();

function Weights({ course }: { course: Course }): ReactNode {
  return (
    <FormButton
      label="Weights"
      icon={<Scale />}
      title={`Group weights in ${course.code}`}
      initial={course.weights}
      fields={GROUPS.map((name) => ({
        name,
        label: `${name} (%)`,
        type: 'number',
        max: 100,
        whole: true,
      }))}
      onSubmit={(weights) => {
        const total = sum(GROUPS, (group) => weights[group]);
        return total === 100
          ? courses.update(course.id, { weights })
          : `The weights add up to ${total}%, and must make 100%.`;
      }}
    />
  );
}

function CellBar({
  cell,
  refusal,
}: {
  cell?: { student: Student; work: Assignment; mark: Mark };
  refusal?: string;
}): ReactNode {
  return (
    <div className="flex min-h-7 flex-wrap items-center gap-2 text-[13px]">
      <p className="me-auto min-w-0 wrap-anywhere">
        {cell ? (
          <strong>
            {cell.student.name}, {cell.work.title}{' '}
          </strong>
        ) : (
          <span className="text-soft">
            Type points, a percentage, EX or MI in a cell. Enter and the arrow keys move on.
          </span>
        )}
        {refusal && (
          <span role="alert" className="font-bold text-danger">
            {refusal}
          </span>
        )}
      </p>
      {STATUSES.map((status) => (
        <button
          key={status}
          type="button"
          data-status={status}
          disabled={!cell}
          aria-pressed={cell?.mark.status === status}
          className="h-7 border px-3 aria-pressed:border-ink aria-pressed:font-bold"
          onClick={() =>
            cell &&
            changeMark(cell.student, cell.work, {
              status: cell.mark.status === status ? '' : status,
            })
          }
        >
          {status}
        </button>
      ))}
    </div>
  );
}

export default function Gradebook(): ReactNode {
  const [course, book] = [useCourse(), useBook()];
  const [cursor, setCursor] = useView<Cursor>(`${course.id} cursor`, { key: '' });
  const [only, setOnly] = useView('group', '');
  const groups = GROUPS.filter((group) => !only || group === only);
  const shown = book.workIn(course).filter(({ group }) => groups.includes(group));
  const list = useList(
    'Students',
    rosterOf(course).map((student) => ({ ...student, ...book.standing(student, course) })),
    {
      sort: 'Student',
      columns: [
        column.text('Student', familyFirst),
        ...shown.map((work) =>
          column.text(work.title, (student) => entryOf(book.mark(student, work))),
        ),
        column.number('Total', ({ total }) => total ?? 0),
        column.text('Grade', 'letter'),
      ],
    },
  );
  const cell = list.rows.flatMap((student) =>
    shown
      .filter((work) => markKey(student, work) === cursor.key)
      .map((work) => ({ student, work, mark: book.mark(student, work) })),
  )[0];
  return (
    <div className="grid grid-cols-1 gap-2">
      <Heading title="Gradebook">
        <ListSearch list={list} />
        <Choice
          label="Assignment group"
          value={only}
          options={[['', 'All groups'], ...GROUPS]}
          onChange={setOnly}
        />
        <Choice
          label="Order"
          value={list.sort}
          options={[
            ['Student', 'By name'],
            ['-Total', 'Highest first'],
            ['Total', 'Lowest first'],
          ]}
          onChange={(sort) => list.change({ sort })}
        />
        <Weights course={course} />
        <ExportButton list={list} />
      </Heading>
      <CellBar cell={cell} refusal={cursor.refusal} />
      <div className="relative max-h-[max(20rem,100dvh-13rem)] scroll-pt-14 overflow-auto border md:scroll-ps-46 md:scroll-pe-28">
        <table aria-label="Gradebook" className="gradebook w-full">
          <thead>
            <tr>
              <th scope="col" className="md:min-w-45">
                Student Name
              </th>
              {shown.map(({ id, title, points }) => (
                <th key={id} scope="col" className="min-w-19">
                  <Link
                    to={pathTo('assignment', id)}
                    className="mx-auto block max-w-32 truncate hover:underline"
                  >
                    {title}
                  </Link>
                  <span className="text-xs font-normal text-soft">Out of {points}</span>
                </th>
              ))}
              {groups.map((group) => (
                <th key={group} scope="col">
                  {group}
                  <span className="block text-xs font-normal text-soft">
                    {course.weights[group]}% of grade
                  </span>
                </th>
              ))}
              <th scope="col" className="min-w-26">
                Total
              </th>
            </tr>
          </thead>
          <tbody>
            {list.rows.map((student) => (
              <tr key={student.id}>
                <th scope="row">
                  <StudentLink student={student} />
                </th>
                {shown.map((work) => (
                  <GradeCell
                    key={work.id}
                    student={student}
                    work={work}
                    mark={book.mark(student, work)}
                    cursor={cursor}
                    onCursor={setCursor}
                  />
                ))}
                {groups.map((group) => (
                  <td key={group}>{gradeText(student.groups[group])}</td>
                ))}
                <td className="font-bold">
                  {gradeText(student.total)}{' '}
                  <span className="ms-1 inline-block w-5 text-start">{student.letter}</span>
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot className="font-bold">
            <tr>
              <th scope="row">Average</th>
              {shown.map((work) => (
                <td key={work.id}>
                  {mean(list.rows, (student) => book.earned(student, work))?.toFixed(1) ?? '–'}
                </td>
              ))}
              {groups.map((group) => (
                <td key={group}>
                  {gradeText(mean(list.rows, (student) => student.groups[group]))}
                </td>
              ))}
              <td>{gradeText(mean(list.rows, ({ total }) => total))}</td>
            </tr>
          </tfoot>
        </table>
      </div>
    </div>
  );
}
