import { Mail, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListFilters, ListSearch, Pager } from '../../../kit/views/list-tools';
import { EMPLOYEES, type Employee } from '../data/people';
import { Colleague, Page } from '../parts/page';

const column = columnsOf<Employee>();
const columns = [
  column.text('Name', 'name'),
  column.text('Title', 'title'),
  column.text('Department', 'department'),
  column.text('Office', 'office'),
  column.text('Email', 'email'),
  column.text('Phone', 'phone'),
  column.text('Skills', ({ skills }) => skills.join(', ')),
];

export default function Directory(): ReactNode {
  const list = useList('People', EMPLOYEES, {
    columns,
    sort: 'Name',
    pageSize: 16,
    filters: { Department: ({ department }) => department, Office: ({ office }) => office },
  });
  return (
    <Page
      kicker={`${list.rows.length} of ${list.total} people`}
      title="People directory"
      actions={
        <>
          <ListSearch list={list} />
          <ListFilters list={list} />
          <ExportButton list={list} />
        </>
      }
    >
      <ul aria-label="People" className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-4">
        {list.shown.map((person) => (
          <li key={person.id} className="panel grid grid-cols-1 gap-2 px-4 py-3">
            <Colleague person={person} />
            <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-2 border-t pt-2 text-[13px] text-soft [&_svg]:size-3.5">
              <MapPin />
              <span>
                {person.department} · {person.office}
              </span>
              <Mail />
              <span className="truncate">{person.email}</span>
              <Phone />
              <span>{person.phone}</span>
            </div>
          </li>
        ))}
      </ul>
      {list.rows.length === 0 && (
        <p className="empty">Nobody matches. Try a name, a role or a skill.</p>
      )}
      <Pager list={list} />
    </Page>
  );
}
