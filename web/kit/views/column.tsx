import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { date, type When } from '../data/dates';
import { whole } from '../data/numbers';
import { Badge, type BadgeTone } from '../ui/badge';

export interface Column<Row> {
  title: string;
  /** What it sorts, searches and exports by. A column of buttons has none. */
  value?: (row: Row) => string | number;
  /** The value as it is shown. */
  text?: (row: Row) => string;
  cell?: (row: Row) => ReactNode;
  /** The footer, from all the rows that match. */
  total?: (rows: readonly Row[]) => ReactNode;
  /** `end` for numbers; `wrap` for sentences. */
  fit?: 'end' | 'wrap';
}

type KeyOf<Row, T> = { [K in keyof Row]: Row[K] extends T ? K : never }[keyof Row];
/** A field's name, or a function of the row. */
type From<Row, T> = KeyOf<Row, T> | ((row: Row) => T);

function reader<Row, T>(from: From<Row, T>): (row: Row) => T {
  return typeof from === 'function' ? from : (row) => row[from] as T;
}

export interface ColumnMaker<Row> {
  text: (title: string, from: From<Row, string>, cell?: (row: Row) => ReactNode) => Column<Row>;
  prose: (title: string, from: From<Row, string>) => Column<Row>;
  number: (
    title: string,
    from: From<Row, number>,
    format?: (value: number) => string,
  ) => Column<Row>;
  /** A number with its total underneath. */
  sum: (title: string, from: From<Row, number>, format?: (value: number) => string) => Column<Row>;
  date: (title: string, from: From<Row, When>, format?: (when: When) => string) => Column<Row>;
  status: (
    title: string,
    from: From<Row, string>,
    tones: Partial<Record<string, BadgeTone>>,
  ) => Column<Row>;
  link: (title: string, from: From<Row, string>, to: (row: Row) => string) => Column<Row>;
  /** Looks like a link, and opens the row on the same screen. */
  open: (title: string, from: From<Row, string>, open: (row: Row) => void) => Column<Row>;
  actions: (cell: (row: Row) => ReactNode, title?: string) => Column<Row>;
}

export function columnsOf<Row>(): ColumnMaker<Row> {
  const text: ColumnMaker<Row>['text'] = (title, from, cell) => ({
    title,
    value: reader(from),
    cell,
  });
  const number: ColumnMaker<Row>['number'] = (title, from, format = whole) => {
    const value = reader<Row, number>(from);
    return { title, value, text: (row) => format(value(row)), fit: 'end' };
  };
  const drawn = (
    title: string,
    from: From<Row, string>,
    draw: (value: string, row: Row) => ReactNode,
  ): Column<Row> =>
    text(title, from, (row) => {
      const value = reader<Row, string>(from)(row);
      return value && draw(value, row);
    });
  return {
    text,
    number,
    prose: (title, from) => ({ ...text(title, from), fit: 'wrap' }),
    sum: (title, from, format = whole) => ({
      ...number(title, from, format),
      total: (rows) => format(sum(rows, reader<Row, number>(from))),
    }),
    date: (title, from, format = date) => ({
      ...text(title, from),
      text: (row) => format(reader<Row, When>(from)(row)),
    }),
    status: (title, from, tones) =>
      drawn(title, from, (value) => <Badge tone={tones[value]}>{value}</Badge>),
    link: (title, from, to) =>
      drawn(title, from, (value, row) => (
        <Link to={to(row)} className="link">
          {value}
        </Link>
      )),
    open: (title, from, open) =>
      drawn(title, from, (value, row) => (
        <button type="button" className="link" onClick={() => open(row)}>
          {value}
        </button>
      )),
    actions: (cell, title = 'Actions') => ({ title, cell, fit: 'end' }),
  };
}
