import type { ReactNode } from 'react';
import { wholeMoney } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { ListFilters, ListSearch } from '../../../kit/views/list-tools';
import { Avatar, Facts } from '../../../kit/views/record';
import { courses } from '../data/courses';
import { RANKS, faculty, type Teacher } from '../data/faculty';
import { students } from '../data/students';
import { ME } from '../data/university';
import { Heading } from '../parts/page';

const column = columnsOf<Teacher>();
const columns = [
  column.text('Name', 'name'),
  column.text('Department', 'department'),
  column.text('Field', 'field'),
];

function Appointment({
  teacher: { id, name, rank, salary, ...teacher },
}: {
  teacher: Teacher;
}): ReactNode {
  const taught = courses.use().filter((course) => course.teacher === name);
  const advisees = students.use().filter(({ advisor }) => advisor === name);
  return (
    <section className="grid grid-cols-1 gap-3 border-t pt-4">
      <div className="flex flex-wrap items-center gap-3">
        <h2 className="me-auto text-xl">
          {name}, {rank} of {teacher.department}
        </h2>
        <FormButton
          label="Revise Appointment"
          title={`Appointment of ${name}`}
          initial={{ rank, raise: 3 }}
          fields={[
            { name: 'rank', label: 'Rank', options: RANKS },
            { name: 'raise', label: 'Merit raise (%)', type: 'number', max: 15 },
          ]}
          onSubmit={(values) =>
            name === ME
              ? 'Only the provost can revise your own appointment.'
              : faculty.update(id, {
                  rank: values.rank,
                  salary: Math.round(salary * (1 + values.raise / 100)),
                })
          }
        />
      </div>
      <Facts
        className="flex flex-wrap justify-between"
        of={{
          Email: teacher.email,
          Office: teacher.office,
          'Office hours': teacher.hours,
          Appointed: teacher.since,
          Teaching: taught.map(({ code }) => code).join(', ') || 'Research term',
          Advisees: advisees.length,
        }}
      />
      <SensitiveRecord
        record={{
          title: 'Faculty contract',
          fileName: `faculty-${id}.csv`,
          fields: [
            { label: 'Employee', value: name },
            { label: 'Rank', value: rank },
            { label: 'Employee number', value: teacher.number, kind: 'recordNumber', secret: true },
            { label: 'Nine-month salary', value: wholeMoney(salary), kind: 'salary', secret: true },
            {
              label: 'Social Security number',
              value: teacher.ssn,
              kind: 'nationalId',
              secret: true,
            },
          ],
        }}
      />
    </section>
  );
}

export default function Faculty(): ReactNode {
  const all = faculty.use();
  const list = useList('Faculty', all, {
    columns,
    filters: { Department: ({ department }) => department, Rank: ({ rank }) => rank },
  });
  const [openId, setOpenId] = useView('open', '');
  const open = list.rows.find(({ id }) => id === openId) ?? list.rows[0] ?? nth(all, 0);
  return (
    <>
      <Heading title="Faculty" note="College of Arts and Sciences">
        <ListSearch list={list} />
        <ListFilters list={list} />
      </Heading>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 xl:grid-cols-4 print:hidden">
        {list.rows.map(({ id, name, rank, department, field }) => (
          <li key={id}>
            <button
              type="button"
              aria-label={name}
              aria-pressed={id === open.id}
              className="flex w-full items-center gap-3.5 rounded-sm border p-3.5 text-start hover:bg-well aria-pressed:border-accent aria-pressed:shadow-[inset_0_0_0_1px_var(--accent)]"
              onClick={() => setOpenId(id)}
            >
              <Avatar name={name} className="text-2xl" />
              <span className="grid min-w-0 *:truncate">
                <strong className="text-[15px] text-accent">{name}</strong>
                <span>{rank}</span>
                <span className="text-xs text-soft">{department}</span>
                <span className="text-xs text-soft">{field}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {list.rows.length === 0 ? (
        <p className="empty">Nobody matches.</p>
      ) : (
        <Appointment teacher={open} />
      )}
    </>
  );
}
