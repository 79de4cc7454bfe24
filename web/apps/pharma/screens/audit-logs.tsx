import type { ReactNode } from 'react';
import { dateTime } from '../../../kit/data/dates';
import { columnsOf, type Column } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { auditTrail, type AuditEntry } from '../data/audit';
import { Masthead, Register } from '../parts/page';

const column = columnsOf<AuditEntry>();
const COLUMNS: Column<AuditEntry>[] = [
  column.text('Entry', 'id'),
  column.date('Signed at', 'at', dateTime),
  column.text('Record', 'record'),
  column.text('Field', 'field'),
  column.text('Old value', 'before', ({ before }) =>
    before ? <del className="audited text-danger">{before}</del> : '–',
  ),
  column.text('New value', 'after', ({ after }) => (
    <ins className="audited font-semibold text-safe no-underline">{after}</ins>
  )),
  column.text('Signer', 'signer'),
  column.status('Meaning', 'meaning', { Approval: 'info' }),
  column.text('Reason', 'reason', ({ reason }) => <span className="audited">{reason}</span>),
];

export default function AuditLogs(): ReactNode {
  const list = useList('Audit trail', auditTrail.use(), {
    columns: COLUMNS,
    pageSize: 16,
    filters: {
      Object: ({ record }) => record.split(' ')[0] ?? '',
      Signer: ({ signer }) => signer,
      Meaning: ({ meaning }) => meaning,
    },
  });
  return (
    <>
      <Masthead
        note={`${list.total} signed entries from all studies and territories. None can be edited or deleted.`}
      />
      <div className="text-xs max-2xl:[--cell:6px_7px]">
        <Register list={list} />
      </div>
    </>
  );
}
