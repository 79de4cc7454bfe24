import type { ReactNode } from 'react';
import type { Result } from '../data/records';
import { Table, type Column } from './table';

const columns: Column<Result>[] = [
  { title: 'Component', value: ({ name }) => name },
  {
    title: 'Value',
    value: ({ value }) => value,
    cell: ({ value, decimals, flag }) => (
      <span className={flag && 'font-bold text-danger'}>{value.toFixed(decimals)}</span>
    ),
  },
  {
    title: 'Flag',
    value: ({ flag }) => flag ?? '',
    cell: ({ flag }) => <span className="font-semibold text-danger">{flag}</span>,
  },
  { title: 'Units', value: ({ unit }) => unit },
  { title: 'Reference range', value: ({ normal }) => normal.join(' – ') },
];

export function ResultsTable({ results }: { results: Result[] }): ReactNode {
  return (
    <div className="border border-b-0">
      <Table name="Results" columns={columns} rows={results} empty="No results yet." />
    </div>
  );
}
