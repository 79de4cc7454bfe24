import { ChevronLeft, ChevronRight, Download, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { toCsv } from '../../../src/core/csv';
import { saveFile } from '../save-file';
import { Button, IconButton } from '../ui/button';
import type { List } from './list';

interface Props<Row> {
  list: List<Row>;
}

export function SearchBox({
  label,
  value,
  onChange,
  placeholder = label,
}: {
  label: string;
  value: string;
  onChange: (words: string) => void;
  placeholder?: string;
}): ReactNode {
  return (
    <span className="search-box">
      <Search />
      <input
        type="search"
        autoComplete="off"
        className="control"
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </span>
  );
}

/** A drop-down list with no visible label. An option is its own value, or a value and its text. */
export function Choice<T extends string>({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: T;
  options: readonly (T | readonly [value: T, text: string])[];
  onChange: (value: T) => void;
}): ReactNode {
  return (
    <select
      className="control"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value as T)}
    >
      {options.map((option) => {
        const [each, text] = typeof option === 'string' ? [option, option] : option;
        return (
          <option key={each} value={each}>
            {text}
          </option>
        );
      })}
    </select>
  );
}

export function ListSearch<Row>({ list }: Props<Row>): ReactNode {
  return (
    <SearchBox
      label={`Search ${list.name.toLowerCase()}`}
      value={list.words}
      onChange={(words) => list.change({ words })}
    />
  );
}

export function ListFilters<Row>({ list }: Props<Row>): ReactNode {
  return list.filters.map(({ label, options }) => (
    <Choice
      key={label}
      label={`Filter by ${label.toLowerCase()}`}
      value={list.chosen[label] ?? ''}
      options={[['', `${label}: all`], ...options]}
      onChange={(value) => list.change({ chosen: { ...list.chosen, [label]: value } })}
    />
  ));
}

/** A real download, which a browser's policy can stop. */
export function ExportButton<Row>({
  list,
  label = 'Export',
}: Props<Row> & { label?: string }): ReactNode {
  function save(): void {
    const columns = list.columns.filter(({ value }) => value);
    const rows = list.rows.map((row) => columns.map(({ value }) => value?.(row)));
    saveFile(
      `${list.name.toLowerCase().replace(/\W+/g, '-')}.csv`,
      toCsv([columns.map(({ title }) => title), ...rows]),
      'text/csv',
    );
  }
  return (
    <Button onClick={save}>
      <Download /> {label}
    </Button>
  );
}

/** Search and filters, then whatever else the list offers. */
export function ListTools<Row>({
  list,
  children,
}: Props<Row> & { children?: ReactNode }): ReactNode {
  return (
    <div className="list-tools">
      <ListSearch list={list} />
      <ListFilters list={list} />
      {children && <div className="ms-auto flex flex-wrap items-center gap-2">{children}</div>}
    </div>
  );
}

export function Pager<Row>({
  list: { rows, shown, page, pageSize, change },
}: Props<Row>): ReactNode {
  if (rows.length <= pageSize) return null;
  const last = page * pageSize + shown.length;
  return (
    <div className="pager">
      {page * pageSize + 1}–{last} of {rows.length}
      <IconButton
        label="Previous page"
        disabled={page === 0}
        onClick={() => change({ page: page - 1 })}
      >
        <ChevronLeft />
      </IconButton>
      <IconButton
        label="Next page"
        disabled={last === rows.length}
        onClick={() => change({ page: page + 1 })}
      >
        <ChevronRight />
      </IconButton>
    </div>
  );
}
