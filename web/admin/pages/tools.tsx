import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { HealthCheck } from '../../../src/core/admin';
import { reasonOf } from '../../kit/api';
import { day } from '../../kit/data/dates';
import { saveFile } from '../../kit/save-file';
import { useChanger, useServerData } from '../../kit/server-data';
import { HASHING_MS, callAsUser } from '../../kit/state/session';
import { Button } from '../../kit/ui/button';
import { FileButton } from '../../kit/ui/file-button';
import { columnsOf } from '../../kit/views/column';
import { ConfirmButton, ConfirmSheet } from '../../kit/views/confirm';
import { Fault } from '../../kit/views/fault';
import { Table } from '../../kit/views/grid';
import { Panel } from '../../kit/views/record';
import { Twin } from '../parts/twin';

const column = columnsOf<HealthCheck>();
const HEALTH_COLUMNS = [
  column.text('Check', 'name'),
  column.status('State', ({ ok }) => (ok ? 'OK' : 'Failing'), { OK: 'safe', Failing: 'danger' }),
  column.prose('Detail', 'detail'),
];

function backUp(): void {
  callAsUser<string>('/admin/export', { asText: true, timeoutMs: HASHING_MS }).then(
    (text) => saveFile(`demoportal-backup-${day()}.json`, text, 'application/json'),
    (error: unknown) => toast.error(reasonOf(error)),
  );
}

function Job({
  title,
  about,
  children,
}: {
  title: string;
  about: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Panel title={title}>
      <p className="mb-3 text-soft @4xl:min-h-16">{about}</p>
      {children}
    </Panel>
  );
}

export default function Tools(): ReactNode {
  const { data, fault } = useServerData<{ checks: HealthCheck[] }>('/admin/health');
  const { press } = useChanger();
  const [backup, setBackup] = useState<File>();
  return (
    <>
      <Fault>{fault}</Fault>
      <Panel flush title="Health">
        <Table name="Health" rows={data?.checks ?? []} columns={HEALTH_COLUMNS} />
      </Panel>
      <div className="grid grid-cols-1 gap-4 @4xl:grid-cols-3">
        <Job
          title="Backup"
          about="Users, brands, links and settings, without the logs. It has password hashes and keys, so keep it private."
        >
          <Button onClick={backUp}>
            <Download /> Download a backup
          </Button>
        </Job>
        <Job
          title="Restore"
          about="Puts a backup in their place. A copy of what it replaces stays in the server's data folder."
        >
          <FileButton label="Choose a backup" accept=".json" onFile={setBackup} />
        </Job>
        <Job
          title="Reset"
          about="Takes every visitor's edits in the apps back to new. Brands, users and settings stay."
        >
          <ConfirmButton
            verb="Reset"
            what="the demo state"
            onConfirm={() =>
              press('/admin/reset', { method: 'POST' }, 'The demo state is back to new.')
            }
          >
            Every open page drops its edits now, even in the middle of a demo.
          </ConfirmButton>
        </Job>
      </div>
      {backup && (
        <ConfirmSheet
          title={`Restore ${backup.name}?`}
          verb="Restore"
          onClose={() => setBackup(undefined)}
          onConfirm={() => press('/admin/import', { body: backup }, 'The backup is restored.')}
        >
          It replaces all users, brands, links and settings. Anyone whose password differs in it is
          signed out.
        </ConfirmSheet>
      )}
      <Twin>export backup.json</Twin>
    </>
  );
}
