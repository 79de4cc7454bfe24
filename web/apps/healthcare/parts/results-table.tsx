import type { ReactNode } from 'react';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { valueOf, type Result } from '../data/labs';
import { Flagged } from './flagged';

const column = columnsOf<Result>();
const columns = [
  column.text('Component', 'name'),
  {
    ...column.number('Value', 'value'),
    cell: (result: Result) => <Flagged flag={result.flag}>{valueOf(result)}</Flagged>,
  },
  column.text('Units', 'unit'),
  column.text('Reference range', ({ normal }) => normal.join(' – ')),
  column.text('Flag', ({ flag }) => flag ?? ''),
];

export function ResultsTable({ results }: { results: Result[] }): ReactNode {
  return (
    <div className="border border-b-0">
      <Table name="Results" columns={columns} rows={results} />
    </div>
  );
}
