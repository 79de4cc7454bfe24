import type { ReactNode } from 'react';
import type { List } from '../../../kit/views/list';
import { ListSearch, Pager } from '../../../kit/views/list-tools';
import { openFiles, type Cabinet } from './files';

/** A screen: the info bar along the folder's lip, then the title with its actions, then the papers. */
export function Folder({
  title,
  info,
  actions,
  children,
}: {
  title: string;
  info: Record<string, ReactNode>;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <dl className="info-bar">
        {Object.entries(info).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className="grid grid-cols-1 gap-2.5 p-3 pb-14">
        <div className="flex flex-wrap items-center gap-1.5">
          <h1 className="me-auto min-w-0 text-xl wrap-anywhere">{title}</h1>
          {actions}
        </div>
        {children}
      </div>
    </>
  );
}

/** A searchable index of files, beside the one that is open. */
export function Indexed<Row extends { id: string }>({
  cabinet,
  list,
  open,
  entry,
  children,
}: {
  cabinet: Cabinet;
  list: List<Row>;
  open: Row;
  entry: (row: Row) => { name: string; detail: string; mark: ReactNode };
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-2.5 lg:grid-cols-[15.5rem_minmax(0,1fr)]">
      <div className="panel print:hidden">
        <div className="grid bg-well p-1.5">
          <ListSearch list={list} />
        </div>
        <ul aria-label={list.name} className="file-index">
          {list.shown.map((row) => {
            const { name, detail, mark } = entry(row);
            return (
              <li key={row.id}>
                <button
                  type="button"
                  aria-current={row.id === open.id}
                  onClick={() => openFiles[cabinet].set(row.id)}
                >
                  <span className="min-w-0 flex-1">
                    <strong className="block truncate font-medium">{name}</strong>
                    <span className="block truncate text-xs text-soft">{detail}</span>
                  </span>
                  {mark}
                </button>
              </li>
            );
          })}
        </ul>
        {list.rows.length === 0 && <p className="empty">No file matches.</p>}
        <Pager list={list} />
      </div>
      <div className="grid grid-cols-1 gap-2.5">{children}</div>
    </div>
  );
}
