import { ascending } from 'd3-array';
import { unaccented } from '../../../src/core/text';
import { useView } from '../state/view';
import type { Column } from './column';

export interface ListOptions<Row> {
  columns: readonly Column<Row>[];
  /** Drop-down filters, by label. Their options are the values that the rows have. */
  filters?: Record<string, (row: Row) => string>;
  /** A column's title, with a minus sign first for descending. */
  sort?: string;
  pageSize?: number;
}

interface Query {
  words: string;
  chosen: Record<string, string>;
  sort: string;
  page: number;
}

/** Search, filters, order and paging, behind a grid, a board, an inbox or cards. */
export interface List<Row> extends Query {
  name: string;
  columns: readonly Column<Row>[];
  filters: { label: string; options: string[] }[];
  /** Before any search or filter. */
  total: number;
  /** All that match, in order. */
  rows: readonly Row[];
  /** Those of them on this page. */
  shown: readonly Row[];
  pageSize: number;
  /** Anything but a change of page goes back to the first. */
  change: (query: Partial<Query>) => void;
}

const collator = new Intl.Collator('en', { numeric: true });

function inOrder<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  sort: string,
): readonly Row[] {
  const value = columns.find(({ title }) => title === sort.replace(/^-/, ''))?.value;
  if (!value) return rows;
  const sign = sort.startsWith('-') ? -1 : 1;
  return rows.toSorted((first, second) => {
    const [a, b] = [value(first), value(second)];
    return (
      sign *
      (typeof a === 'number' && typeof b === 'number'
        ? ascending(a, b)
        : collator.compare(String(a), String(b)))
    );
  });
}

function matching<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  words: string,
): readonly Row[] {
  const wanted = unaccented(words).split(/[ ,]+/).filter(Boolean);
  if (wanted.length === 0) return rows;
  return rows.filter((row) => {
    const known = unaccented(
      columns.map(({ value, text }) => `${value?.(row) ?? ''} ${text?.(row) ?? ''}`).join(' '),
    );
    return wanted.every((word) => known.includes(word));
  });
}

/** `name` is a plural, such as Accounts: it labels the grid and its search box. */
export function useList<Row>(
  name: string,
  all: readonly Row[],
  { columns, filters = {}, sort = '', pageSize = 25 }: ListOptions<Row>,
): List<Row> {
  const [query, setQuery] = useView<Query>(name, { words: '', chosen: {}, sort, page: 0 });
  const tests = Object.entries(filters);
  const passing = all.filter((row) =>
    tests.every(([label, of]) => !query.chosen[label] || of(row) === query.chosen[label]),
  );
  const rows = inOrder(matching(passing, columns, query.words), columns, query.sort);
  const page = Math.min(query.page, Math.max(0, Math.ceil(rows.length / pageSize) - 1));
  return {
    ...query,
    name,
    columns,
    rows,
    page,
    pageSize,
    total: all.length,
    shown: rows.slice(page * pageSize, (page + 1) * pageSize),
    // The chosen option stays, even once its last row has gone.
    filters: tests.map(([label, of]) => ({
      label,
      options: [...new Set([...all.map(of), query.chosen[label] ?? ''])]
        .filter(Boolean)
        .toSorted(collator.compare),
    })),
    change: (part) => setQuery({ ...query, page: 0, ...part }),
  };
}
