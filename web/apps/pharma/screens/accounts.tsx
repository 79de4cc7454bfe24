import { Hospital } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../../src/core/text';
import { monthName, monthStart } from '../../../kit/data/dates';
import { addressLine } from '../../../kit/data/people';
import { times } from '../../../kit/data/seeded';
import { Chart } from '../../../kit/views/chart';
import { columnsOf } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Inbox, Preview } from '../../../kit/views/inbox';
import { useList } from '../../../kit/views/list';
import { Facts, Panel } from '../../../kit/views/record';
import { Timeline } from '../../../kit/views/timeline';
import { ACCESS, accounts, hcpName, hcps, type Account } from '../data/customers';
import { calls } from '../data/field';
import { useInTerritory } from '../data/scope';
import { repOf } from '../data/team';
import { useHcpColumns } from '../parts/hcp-columns';
import { Masthead, State } from '../parts/page';
import { SignedButton } from '../parts/signed';

const column = columnsOf<Account>();
const COLUMNS = [
  column.text('Name', 'name'),
  column.text('Type', 'kind'),
  column.text('City', 'city'),
];

function Profile({ account }: { account: Account }): ReactNode {
  const { id, name, access, territory } = account;
  const staff = hcps.use().filter(({ accountId }) => accountId === id);
  const visits = calls.use().filter(({ hcpId }) => staff.some((hcp) => hcp.id === hcpId));
  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <Hospital className="size-8 text-accent" strokeWidth={1.25} />
        <div className="me-auto">
          <h2 className="text-lg font-medium">{name}</h2>
          <p className="text-soft">
            {addressLine(account)} · {account.phone}
          </p>
        </div>
        <SignedButton
          label="Change access"
          title={`Access to ${name}`}
          record={`Account ${id}`}
          initial={{ access }}
          fields={[{ name: 'access', label: 'Representative access', options: ACCESS }]}
          onSign={(values) => accounts.update(id, values)}
        />
      </div>
      <Facts
        of={{
          'Account number': id,
          'Class of trade': account.kind,
          Territory: territory,
          Representative: repOf(territory),
          Access: <State of={access} />,
        }}
      />
      <Panel flush title="Affiliated professionals">
        <Table name="Affiliated professionals" rows={staff} columns={useHcpColumns()} />
      </Panel>
      <div className="grid grid-cols-1 gap-3 xl:grid-cols-2">
        <Panel title="Prescriptions by brand">
          <Chart
            stacked
            label="Prescriptions by brand"
            className="h-36"
            labels={times(6, (month) => monthName(monthStart(month - 6)))}
            series={staff.map(({ brand, scripts }) => ({ name: brand, values: scripts }))}
          />
        </Panel>
        <Panel title="Latest calls">
          <Timeline
            label="Latest calls"
            moments={visits
              .slice(0, 3)
              .map((call) => ({ at: call.on, title: hcpName(call), detail: call.notes }))}
          />
        </Panel>
      </div>
    </>
  );
}

export default function Accounts(): ReactNode {
  const list = useList('Accounts', useInTerritory(accounts.use()), { columns: COLUMNS });
  return (
    <>
      <Masthead note={count(list.total, 'healthcare organization')} />
      <div className="panel">
        <Inbox
          list={list}
          preview={(each) => (
            <Preview
              from={each.name}
              aside={each.territory}
              subject={each.kind}
              text={`${each.city}, ${each.state}`}
            />
          )}
        >
          {(each) => <Profile account={each} />}
        </Inbox>
      </div>
    </>
  );
}
