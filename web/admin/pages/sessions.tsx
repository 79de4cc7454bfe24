import type { ReactNode } from 'react';
import type { SignIn, Visitor } from '../../../src/core/admin';
import { dateTime } from '../../kit/data/dates';
import { useChanger, useServerData } from '../../kit/server-data';
import { Button } from '../../kit/ui/button';
import { columnsOf } from '../../kit/views/column';
import { Fault } from '../../kit/views/fault';
import { Table } from '../../kit/views/grid';
import { Panel } from '../../kit/views/record';
import { Twin } from '../parts/twin';

const visitor = columnsOf<Visitor>();
const VISITOR_COLUMNS = [
  visitor.text('Address', 'ip'),
  visitor.text('Browser', 'browser'),
  visitor.text('Page', 'page'),
  visitor.text('Customer', 'customer'),
  visitor.date('Since', 'since', dateTime),
];
const signIn = columnsOf<SignIn>();

export default function Sessions(): ReactNode {
  const { data, fault } = useServerData<{ visitors: Visitor[]; sessions: SignIn[] }>(
    '/admin/sessions',
    2000,
  );
  const { press } = useChanger();
  const { visitors = [], sessions = [] } = data ?? {};
  return (
    <>
      <Fault>{fault}</Fault>
      <Panel flush title={`Live visitors (${visitors.length})`}>
        <Table
          name="Live visitors"
          rows={visitors}
          columns={VISITOR_COLUMNS}
          sort="-Since"
          pageSize={15}
          empty="No tab is open."
        />
      </Panel>
      <Panel flush title={`Sign-ins (${sessions.length})`}>
        <Table
          name="Sign-ins"
          rows={sessions}
          sort="-Signed in"
          pageSize={15}
          columns={[
            signIn.text('User', 'email'),
            signIn.date('Signed in', 'signedInAt', dateTime),
            signIn.date('Expires', 'expiresAt', dateTime),
            signIn.actions(({ id, email }) => (
              <Button
                aria-label={`Revoke ${email}`}
                onClick={() =>
                  press(
                    `/admin/sessions/${encodeURIComponent(id)}`,
                    { method: 'DELETE' },
                    `That sign-in of ${email} has ended.`,
                  )
                }
              >
                Revoke
              </Button>
            )),
          ]}
        />
      </Panel>
      <Twin>sessions</Twin>
    </>
  );
}
