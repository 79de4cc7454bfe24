import { detailText, type AuditEntry } from '../../../src/core/admin';
import { shorten } from '../../../src/core/text';
import { dateFormat } from '../../kit/data/dates';
import { columnsOf } from '../../kit/views/column';

export const moment = dateFormat({ dateStyle: 'medium', timeStyle: 'medium' });

const column = columnsOf<AuditEntry>();
export const AUDIT_COLUMNS = [
  column.date('When', 'at', moment),
  column.text('Actor', 'actor'),
  column.text('Action', 'action', ({ action }) => <code className="text-xs">{action}</code>),
  {
    ...column.prose('Detail', detailText),
    cell: (entry: AuditEntry) => (
      <span title={detailText(entry)} className="wrap-anywhere text-soft">
        {shorten(detailText(entry), 110)}
      </span>
    ),
  },
];
