import type { ReactNode } from 'react';
import { day, monthDay } from '../../../kit/data/dates';
import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { ME, ROLES, gateways, users, type User } from '../data/team';
import { Masthead, Register, TONES } from '../parts/page';
import { SignedButton } from '../parts/signed';

const column = columnsOf<User>();
const COLUMNS = [
  column.text('Name', 'name'),
  column.text('User name', 'email'),
  column.text('Security role', 'role'),
  column.date('Part 11 training', 'trained'),
  column.status('State', ({ active }) => (active ? 'Active' : 'Disabled'), TONES),
  column.actions(({ id, name, role, active }) => (
    <SignedButton
      label="Edit"
      about={name}
      title={`Access of ${name}`}
      record={`User ${id}`}
      initial={{ role, active }}
      fields={[
        { name: 'role', label: 'Security role', options: ROLES },
        { name: 'active', label: 'May sign in', type: 'checkbox' },
      ]}
      onSign={(values) =>
        name === ME ? 'Nobody may approve a change to their own access.' : users.update(id, values)
      }
    />
  )),
];

export default function Admin(): ReactNode {
  const list = useList('Users', users.use(), {
    columns: COLUMNS,
    filters: { Role: ({ role }) => role },
  });
  const keys = gateways.use();
  return (
    <>
      <Masthead note="Users, roles and system interfaces">
        <SignedButton
          creates
          label="Rotate a key"
          title="Key rotation"
          record="Interfaces"
          initial={{ id: '' }}
          fields={[
            {
              name: 'id',
              label: 'Key rotated',
              options: keys.map(
                ({ id, name, issued }) => [id, `${name}, issued ${monthDay(issued)}`] as const,
              ),
            },
          ]}
          onSign={({ id }) =>
            gateways.update(id, {
              key: apiKey(seeded(gateways.find(id)?.key ?? id)),
              issued: day(),
            })
          }
        />
      </Masthead>
      <SensitiveRecord
        record={{
          title: 'Interface API keys',
          fileName: 'interface-keys.csv',
          fields: keys.map(({ name, key }) => ({
            label: `${name} API key`,
            value: key,
            kind: 'apiKey',
            secret: true,
          })),
        }}
      />
      <Register list={list} />
    </>
  );
}
