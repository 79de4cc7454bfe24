import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import type { AuditEntry, AuditFilter } from '../../../src/core/admin';
import { reasonOf } from '../../kit/api';
import { whole } from '../../kit/data/numbers';
import { saveFile } from '../../kit/save-file';
import { useServerData } from '../../kit/server-data';
import { HASHING_MS, callAsUser } from '../../kit/state/session';
import { useView } from '../../kit/state/view';
import { Button } from '../../kit/ui/button';
import { Fault } from '../../kit/views/fault';
import { Table } from '../../kit/views/grid';
import { Panel } from '../../kit/views/record';
import { AUDIT_COLUMNS } from '../parts/audit-columns';
import { Twin } from '../parts/twin';

const FILTERS = [
  ['search', 'Any text', 'search'],
  ['actor', 'Actor', 'search'],
  ['action', 'Action', 'search'],
  ['since', 'From (UTC)', 'date'],
  ['until', 'To (UTC)', 'date'],
] as const;

export default function AuditLogs(): ReactNode {
  const [filter, setFilter] = useView<AuditFilter>('filter', {});
  const query = new URLSearchParams({ ...filter }).toString();
  const { data, fault } = useServerData<{ total: number; entries: AuditEntry[] }>(
    `/admin/audit?${query}`,
  );
  const { total = 0, entries = [] } = data ?? {};
  const save = (): void =>
    void callAsUser<string>(`/admin/audit.csv?${query}`, {
      asText: true,
      timeoutMs: HASHING_MS,
    }).then(
      (csv) => saveFile('audit.csv', csv, 'text/csv'),
      (error: unknown) => toast.error(reasonOf(error)),
    );
  return (
    <>
      <Fault>{fault}</Fault>
      <Panel
        flush
        title={
          total > entries.length
            ? `The newest ${whole(entries.length)} of ${whole(total)} changes`
            : `Changes (${whole(total)})`
        }
        tools={
          <Button onClick={save}>
            <Download /> Export CSV
          </Button>
        }
      >
        <div className="grid grid-cols-2 gap-3 px-4 pb-3 @3xl:grid-cols-5">
          {FILTERS.map(([name, label, type]) => (
            <div key={name} className="field">
              <label htmlFor={name}>{label}</label>
              <input
                id={name}
                type={type}
                className="control"
                maxLength={200}
                value={filter[name] ?? ''}
                onChange={({ target }) => setFilter({ ...filter, [name]: target.value })}
              />
            </div>
          ))}
        </div>
        <Table name="Changes" rows={entries} columns={AUDIT_COLUMNS} empty="Nothing matches." />
      </Panel>
      <Twin>audit --csv</Twin>
    </>
  );
}
