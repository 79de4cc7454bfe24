import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Denial, IpEntry, IpRules } from '../../../src/core/admin';
import { useChanger, useServerData } from '../../kit/server-data';
import { Button } from '../../kit/ui/button';
import { columnsOf } from '../../kit/views/column';
import { Fault } from '../../kit/views/fault';
import { FormButton } from '../../kit/views/form';
import { Table } from '../../kit/views/grid';
import { Panel } from '../../kit/views/record';
import { SwitchRow } from '../../kit/views/switch-row';
import { moment } from '../parts/audit-columns';
import { Twin } from '../parts/twin';

const entry = columnsOf<IpEntry>();
const denial = columnsOf<Denial>();

export default function IpManagement(): ReactNode {
  const { data, fault } = useServerData<IpRules & { denials: Denial[]; yourAddress: string }>(
    '/admin/ips',
  );
  const { submit, press } = useChanger();
  if (!data) return <Fault>{fault}</Fault>;
  const { enabled, linksPass, entries, denials, yourAddress } = data;
  const allowButton = (range: string, label: string, text: string): ReactNode => (
    <Button
      aria-label={`${text} ${range}`}
      disabled={entries.some((each) => each.range === range)}
      onClick={() => press('/admin/ips', { body: { range, label } })}
    >
      {text}
    </Button>
  );
  return (
    <>
      <Fault>{fault}</Fault>
      <Panel
        title={`You are at ${yourAddress}`}
        tools={allowButton(yourAddress, 'Added by an admin from there', 'Allow my address')}
      >
        <SwitchRow
          label="Enforce the allow-list"
          hint="Any other address gets the Access Restricted page, and nothing else. A change that would lock you out is refused."
          checked={enabled}
          onChange={(on) => press('/admin/ips/enabled', { method: 'PUT', body: { on } })}
        />
        <SwitchRow
          label="Let live links past it"
          hint="Whoever has a link gets in from any address, until it expires or is revoked."
          checked={linksPass}
          onChange={(on) => press('/admin/ips/links', { method: 'PUT', body: { on } })}
        />
      </Panel>
      <Panel
        flush
        title="Allowed addresses"
        tools={
          <FormButton
            label="Add addresses"
            icon={<Plus />}
            title="Allow addresses"
            initial={{ range: '', label: '' }}
            onSubmit={(body) => submit('/admin/ips', { body })}
            fields={[
              {
                name: 'range',
                label: 'Addresses or ranges',
                type: 'long',
                hint: 'Such as 192.0.2.7, 198.51.100.0/24 or 2001:db8::/32.',
              },
              { name: 'label', label: 'Whose they are', optional: true },
            ]}
          />
        }
      >
        <Table
          name="Allowed addresses"
          rows={entries}
          pageSize={10}
          empty="The list is empty."
          columns={[
            entry.text('Range', 'range'),
            entry.text('Label', 'label'),
            entry.actions(({ range }) => (
              <Button
                aria-label={`Remove ${range}`}
                onClick={() =>
                  press(`/admin/ips/${encodeURIComponent(range)}`, { method: 'DELETE' })
                }
              >
                Remove
              </Button>
            )),
          ]}
        />
      </Panel>
      <Panel flush title="Recent denials">
        <Table
          name="Recent denials"
          rows={denials}
          pageSize={10}
          empty="No address has been denied."
          columns={[
            denial.date('When', 'at', moment),
            denial.text('Address', 'ip'),
            denial.text('Wanted', 'wanted'),
            denial.actions(({ ip }) => allowButton(ip, '', 'Allow')),
          ]}
        />
      </Panel>
      <Twin>ips list</Twin>
    </>
  );
}
