import { ArrowDown, ArrowUp } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Column } from './column';
import { useList, type List, type ListOptions } from './list';
import { Pager } from './list-tools';

interface Looks<Row> {
  empty?: string;
  rowClass?: (row: Row) => string | false | undefined;
  /** A heading goes above each run of rows that share this. */
  groupBy?: (row: Row) => string;
}

function Heading<Row>({
  list,
  column: { title, value, fit },
}: {
  list: List<Row>;
  column: Column<Row>;
}): ReactNode {
  const order =
    list.sort === title ? 'ascending' : list.sort === `-${title}` ? 'descending' : undefined;
  return (
    <th scope="col" aria-sort={order} data-fit={fit}>
      {value ? (
        <button
          type="button"
          onClick={() => list.change({ sort: order === 'ascending' ? `-${title}` : title })}
        >
          {title}
          {order && (order === 'ascending' ? <ArrowUp /> : <ArrowDown />)}
        </button>
      ) : (
        title
      )}
    </th>
  );
}

const keyOf = (row: unknown, index: number): string | number =>
  (row as { id?: string }).id ?? index;

export function Grid<Row>({
  list,
  empty,
  rowClass,
  groupBy,
}: Looks<Row> & { list: List<Row> }): ReactNode {
  const { name, columns, rows, shown } = list;
  const groups = groupBy ? shown.map(groupBy) : [];
  return (
    <div className="data-grid">
      <div>
        <table aria-label={name}>
          <thead>
            <tr>
              {columns.map((column) => (
                <Heading key={column.title} list={list} column={column} />
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, index) => (
              <Fragment key={keyOf(row, index)}>
                {groups[index] !== groups[index - 1] && (
                  <tr>
                    <th scope="rowgroup" colSpan={columns.length}>
                      {groups[index]}
                    </th>
                  </tr>
                )}
                <tr className={rowClass?.(row) || undefined}>
                  {columns.map(({ title, value, text, cell, fit }) => (
                    <td key={title} data-fit={fit}>
                      {(cell ?? text ?? value)?.(row)}
                    </td>
                  ))}
                </tr>
              </Fragment>
            ))}
          </tbody>
          {rows.length > 0 && columns.some(({ total }) => total) && (
            <tfoot>
              <tr>
                {columns.map(({ title, total, fit }, index) => (
                  <td key={title} data-fit={fit}>
                    {total?.(rows) ?? (index === 0 && 'Total')}
                  </td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </div>
      {rows.length === 0 && (
        <p className="empty">
          {list.total > 0
            ? 'Nothing matches. Try fewer words or filters.'
            : (empty ?? 'Nothing here yet.')}
        </p>
      )}
      <Pager list={list} />
    </div>
  );
}

/** A grid that sorts and pages, for rows that need no search box. */
export function Table<Row>({
  name,
  rows,
  empty,
  rowClass,
  groupBy,
  ...options
}: Looks<Row> & ListOptions<Row> & { name: string; rows: readonly Row[] }): ReactNode {
  return <Grid list={useList(name, rows, options)} {...{ empty, rowClass, groupBy }} />;
}
