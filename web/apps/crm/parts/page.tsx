import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { count } from '../../../../src/core/text';
import { Grid } from '../../../kit/views/grid';
import type { List } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { Facts } from '../../../kit/views/record';
import { ObjectIcon, pathTo, titleOf, type ObjectName } from './objects';

interface HeaderProps {
  object: ObjectName;
  eyebrow: string;
  title?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The card at the top of every screen. */
export function PageHeader({
  object,
  eyebrow,
  title = titleOf(object),
  actions,
  children,
}: HeaderProps): ReactNode {
  return (
    <div className="panel">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-t-[inherit] bg-well p-3 last:rounded-b-[inherit]">
        <ObjectIcon of={object} large />
        <div className="me-auto min-w-0">
          <p className="text-soft">{eyebrow}</p>
          <h1 className="text-lg leading-tight font-bold wrap-anywhere">{title}</h1>
        </div>
        <div className="flex flex-wrap items-center gap-1.5">{actions}</div>
      </div>
      {children}
    </div>
  );
}

export function ListView<Row>({
  object,
  list,
  actions,
  children,
}: {
  object: ObjectName;
  list: List<Row>;
  actions?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const order = list.sort && ` · Sorted by ${list.sort.replace('-', '')}`;
  return (
    <PageHeader
      object={object}
      eyebrow={count(list.rows.length, 'item') + order}
      actions={
        <>
          {actions}
          <ExportButton list={list} />
        </>
      }
    >
      <ListTools list={list} />
      {children ?? <Grid list={list} />}
    </PageHeader>
  );
}

export function Highlights({
  of,
  ...header
}: Omit<HeaderProps, 'children'> & { of: Record<string, ReactNode> }): ReactNode {
  return (
    <PageHeader {...header}>
      <Facts of={of} className="flex flex-wrap gap-x-12 p-3" />
    </PageHeader>
  );
}

export function RecordColumns({
  side,
  children,
}: {
  side: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid items-start gap-3 lg:grid-cols-[minmax(0,2fr)_minmax(0,1fr)]">
      <div className="grid grid-cols-1 gap-3">{children}</div>
      <div className="grid grid-cols-1 gap-3">{side}</div>
    </div>
  );
}

export function Missing({ object, what }: { object: ObjectName; what: string }): ReactNode {
  return (
    <PageHeader object={object} eyebrow={what} title={`${what} not found`}>
      <p className="empty">
        It may have been deleted or merged.{' '}
        <Link to={pathTo(object)} className="link underline">
          See all {object}
        </Link>
      </p>
    </PageHeader>
  );
}
