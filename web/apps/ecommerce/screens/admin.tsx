import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { date, day, recently } from '../../../kit/data/dates';
import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { toggled } from '../../../kit/state/visitor';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Avatar, Panel } from '../../../kit/views/record';
import { ME, PERMISSIONS, ROLES, apiKeys, staff, type StaffMember } from '../data/store';
import { TitleBar } from '../parts/page';

const column = columnsOf<StaffMember>();
const COLUMNS = [
  column.text('Name', 'name', ({ name }) => (
    <span className="flex items-center gap-2 font-semibold">
      <Avatar name={name} className="text-[11px]" />
      {name}
      {name === ME && ' (you)'}
    </span>
  )),
  column.text('Role', 'role'),
  column.date('Last active', 'seen', (when) => recently(when) || 'Invited'),
  ...PERMISSIONS.map((permission) =>
    column.actions(
      ({ id, name, may }) => (
        <input
          type="checkbox"
          aria-label={`${name}: ${permission}`}
          className="size-4 align-middle accent-accent"
          checked={may.includes(permission)}
          onChange={() => staff.update(id, { may: toggled(may, permission) })}
        />
      ),
      permission,
    ),
  ),
];

export default function Admin(): ReactNode {
  const keys = apiKeys.use();
  return (
    <>
      <TitleBar title="Staff and API keys">
        <FormButton
          label="Add staff"
          tone="primary"
          title="New staff member"
          initial={{ name: '', role: 'Warehouse' }}
          fields={[
            { name: 'name', label: 'Full name' },
            { name: 'role', label: 'Job role', options: ROLES },
          ]}
          onSubmit={(values) => void staff.add({ ...values, may: [], seen: '' })}
        />
      </TitleBar>
      <Panel flush title="Permissions">
        <Table name="Staff" rows={staff.use()} columns={COLUMNS} />
      </Panel>
      <ul className="grid grid-cols-1 gap-4 lg:grid-cols-3">
        {keys.map(({ id, name, scopes, key, issued }) => (
          <li key={id}>
            <Panel
              title={name}
              icon={<KeyRound className="size-4" />}
              tools={
                <Button
                  aria-label={`Rotate ${name} key`}
                  onClick={() => apiKeys.update(id, { key: apiKey(seeded(key)), issued: day() })}
                >
                  Rotate key
                </Button>
              }
            >
              <p className="font-mono text-xs">{scopes}</p>
              <p className="text-soft">Issued {date(issued)}</p>
            </Panel>
          </li>
        ))}
      </ul>
      <div className="lg:[&_dl]:grid-cols-3">
        <SensitiveRecord
          record={{
            title: 'Admin API credentials',
            fileName: 'api-credentials.csv',
            fields: keys.map(({ name, key }) => ({
              label: `${name} API key`,
              value: key,
              secret: true,
              kind: 'apiKey',
            })),
          }}
        />
      </div>
    </>
  );
}
