import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { STANDING_TONES, customers, type Customer } from '../data/customers';
import { Heading } from '../parts/page';
import { customerPath } from '../parts/paths';

const column = columnsOf<Customer>();
const COLUMNS = [
  column.text('ID', 'id'),
  column.link('Name', 'name', ({ id }) => customerPath(id)),
  column.text('Phone', 'phone'),
  column.text('Location', ({ city, state }) => `${city}, ${state}`),
  column.text('Plan', 'plan'),
  column.number('GB used', 'gigabytes'),
  column.status('Standing', 'standing', STANDING_TONES),
];

export default function AllCustomers(): ReactNode {
  const list = useList('Customers', customers.use(), {
    columns: COLUMNS,
    pageSize: 17,
    filters: { Plan: ({ plan }) => plan, Standing: ({ standing }) => standing },
  });
  return (
    <>
      <Heading
        title="Customers"
        detail={`${count(list.rows.length, 'account')} · Search by name, phone number or ID`}
      >
        <ExportButton list={list} />
      </Heading>
      <div className="panel max-2xl:[--cell:6px_8px]">
        <ListTools list={list} />
        <Grid list={list} />
      </div>
    </>
  );
}
