import type { ReactNode } from 'react';
import { dateTime, day } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { apiKey } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import { Secret } from '../../../kit/sensitive/secret';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { Panel } from '../../../kit/views/record';
import { PROFILES, integrations, users, type Integration, type User } from '../data/team';
import { ListView } from '../parts/page';

const user = columnsOf<User>();
const userColumns = [
  user.text('Full Name', 'name', ({ name }) => <strong>{name}</strong>),
  user.text('Username', 'email'),
  user.text('Profile', 'profile'),
  user.text('Team', 'team'),
  user.sum('Quota', 'quota', wholeMoney),
  user.date('Last Login', 'lastLogin', dateTime),
  user.status('Status', ({ active }) => (active ? 'Active' : 'Frozen'), {
    Active: 'safe',
    Frozen: 'danger',
  }),
  user.actions(({ id, name, profile, quota, active }) => (
    <FormButton
      label="Edit"
      about={name}
      title={`User: ${name}`}
      initial={{ profile, quota, active }}
      onSubmit={(values) => users.update(id, values)}
      fields={[
        { name: 'profile', label: 'Profile', options: PROFILES },
        {
          name: 'quota',
          label: 'Quota',
          type: 'number',
          hint: 'A user with a quota is in the forecast.',
        },
        { name: 'active', label: 'May sign in', type: 'checkbox' },
      ]}
    />
  )),
];

const app = columnsOf<Integration>();
const appColumns = [
  app.text('Connected App', 'name'),
  app.text('Scope', 'scope'),
  app.date('Issued', 'issued'),
  app.actions(
    ({ name, key }) => <Secret label={`the key of ${name}`} value={key} kind="apiKey" />,
    'API Key',
  ),
  app.actions(({ id, name, key }) => (
    <Button
      aria-label={`Rotate ${name}`}
      onClick={() => integrations.update(id, { key: apiKey(seeded(key)), issued: day() })}
    >
      Rotate
    </Button>
  )),
];

export default function Admin(): ReactNode {
  const list = useList('Users', users.use(), {
    columns: userColumns,
    filters: { Profile: ({ profile }) => profile },
  });
  return (
    <>
      <ListView object="admin" list={list} />
      <Panel flush title="Connected apps">
        <Table name="Connected apps" rows={integrations.use()} columns={appColumns} />
      </Panel>
    </>
  );
}
