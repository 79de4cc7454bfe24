import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { slot } from '../../../kit/state/visitor';

export interface Column<Row> {
  title: string;
  /** What the column sorts by, and shows unless it has a `cell`. */
  value: (row: Row) => string | number;
  cell?: (row: Row) => ReactNode;
}

interface Props<Row> {
  name: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  empty: string;
}

const sorts = slot<Record<string, { by: string; descending: boolean }>>(
  'view',
  'healthcare.sorts',
  {},
);

export function Table<Row>({ name, columns, rows, empty }: Props<Row>): ReactNode {
  const all = sorts.use();
  const sort = all[name];
  const key = columns.find(({ title }) => title === sort?.by)?.value;
  const compare = (a: string | number, b: string | number): number =>
    typeof a === 'number' && typeof b === 'number' ? a - b : String(a).localeCompare(String(b));
  const sorted = key
    ? rows.toSorted((a, b) => compare(key(a), key(b)) * (sort?.descending ? -1 : 1))
    : rows;

  return (
    <div className="overflow-x-auto">
      <table aria-label={name} className="w-full text-left whitespace-nowrap tabular-nums">
        <thead className="bg-well text-sm text-soft">
          <tr>
            {columns.map(({ title }) => {
              const order =
                sort?.by === title ? (sort.descending ? 'descending' : 'ascending') : undefined;
              return (
                <th key={title} aria-sort={order} className="border-b px-3 py-1.5 font-semibold">
                  <button
                    type="button"
                    className="flex items-center gap-1 hover:text-ink [&_svg]:size-3.5"
                    onClick={() =>
                      sorts.set({
                        ...all,
                        [name]: { by: title, descending: order === 'ascending' },
                      })
                    }
                  >
                    {title} {order && (order === 'ascending' ? <ChevronUp /> : <ChevronDown />)}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {sorted.map((row, index) => (
            <tr key={index} className="border-b border-line/60 even:bg-well/60 hover:bg-accent/8">
              {columns.map(({ title, value, cell = value }) => (
                <td key={title} className="px-3 py-1.5">
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p className="p-8 text-center text-soft">{empty}</p>}
    </div>
  );
}
