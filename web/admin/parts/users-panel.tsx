import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { PASSWORD_LENGTH, isAdmin, type User } from '../../../src/core/account';
import { useChanger, useServerData } from '../../kit/server-data';
import { Button } from '../../kit/ui/button';
import { columnsOf } from '../../kit/views/column';
import { ConfirmButton } from '../../kit/views/confirm';
import { FormButton } from '../../kit/views/form';
import { Table } from '../../kit/views/grid';
import { Panel } from '../../kit/views/record';

const column = columnsOf<User>();
const PASSWORD = {
  name: 'password',
  label: 'New password',
  type: 'password',
  hint: `At least ${PASSWORD_LENGTH.least} characters.`,
} as const;

export function UsersPanel(): ReactNode {
  const { data } = useServerData<{ users: User[] }>('/admin/users');
  const { submit, press } = useChanger();

  function actions(user: User): ReactNode {
    const { email } = user;
    const path = `/admin/users/${encodeURIComponent(email)}`;
    const role = isAdmin(user) ? 'Make user' : 'Make admin';
    return (
      <>
        <Button
          aria-label={`${role}: ${email}`}
          onClick={() => press(`${path}/admin`, { method: 'PUT', body: { on: !isAdmin(user) } })}
        >
          {role}
        </Button>
        <FormButton
          label="Set password"
          about={`of ${email}`}
          title={`A password for ${email}`}
          fields={[PASSWORD]}
          initial={{ password: '' }}
          onSubmit={(body) => submit(`${path}/password`, { method: 'PUT', body })}
        >
          {() => <p className="text-soft">It signs them out everywhere.</p>}
        </FormButton>
        <ConfirmButton
          verb="Remove"
          what={email}
          onConfirm={() => press(path, { method: 'DELETE' })}
        >
          Their sign-ins and favorites go too. Their brands and links stay.
        </ConfirmButton>
      </>
    );
  }

  return (
    <Panel
      flush
      title="Users"
      tools={
        <FormButton
          label="Add user"
          icon={<Plus />}
          title="New user"
          initial={{ email: '', password: '', admin: false }}
          fields={[
            { name: 'email', label: 'Email address' },
            PASSWORD,
            { name: 'admin', label: 'May open the admin pages', type: 'checkbox' },
          ]}
          onSubmit={(body) => submit('/admin/users', { body })}
        />
      }
    >
      <Table
        name="Users"
        rows={data?.users ?? []}
        sort="Email"
        pageSize={10}
        columns={[
          column.text('Email', 'email'),
          column.status('Role', (user) => (isAdmin(user) ? 'Admin' : 'User'), { Admin: 'safe' }),
          column.actions(actions),
        ]}
      />
    </Panel>
  );
}
