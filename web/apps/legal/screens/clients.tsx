import type { ReactNode } from 'react';
import { day } from '../../../kit/data/dates';
import { money } from '../../../kit/data/numbers';
import { addressLine } from '../../../kit/data/people';
import { nth } from '../../../kit/data/seeded';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { SearchBox } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import { clients, identityFor, type Client } from '../data/clients';
import { billedOn, invoices, owedOn, paidOn, type Invoice } from '../data/invoices';
import { conflictsWith, matterOf, matters, scope, useScope, type Matter } from '../data/matters';
import { heldFor } from '../data/trust';
import { IndexEntry, Masthead, Stack } from '../parts/page';

const column = columnsOf<Matter>();
const billColumn = columnsOf<Invoice>();

const recordOf = (client: Client): SensitiveData => ({
  title: 'Client record',
  fileName: `client-${client.id}.csv`,
  fields: [
    { label: 'Signatory', value: client.contact },
    { label: 'Social Security number', value: client.ssn, secret: true, kind: 'nationalId' },
    { label: 'Wire IBAN', value: client.iban, secret: true, kind: 'iban' },
    { label: 'Address', value: addressLine(client) },
    { label: 'Telephone', value: client.phone },
  ],
});

function ConflictCheck(): ReactNode {
  const [name, setName] = useView('conflict check', '');
  const hits = conflictsWith(name);
  return (
    <Panel title="Conflict check">
      <div className="grid">
        <SearchBox label="Name to check" value={name} onChange={setName} />
      </div>
      <div role="status" className="mt-2">
        {hits.map((hit) => (
          <p key={hit.name + hit.role} className="border-b py-2 wrap-anywhere">
            <Badge tone={hit.adverse ? 'danger' : 'caution'}>
              {hit.adverse ? 'Conflict' : 'Related'}
            </Badge>{' '}
            <b>{hit.name}</b>
            <br />
            {hit.role}
          </p>
        ))}
        {hits.length === 0 && name.trim() && (
          <p className="font-semibold text-safe">
            No client, officer or adverse party has that name.
          </p>
        )}
      </div>
      {!name.trim() && (
        <>
          <h3 className="eyebrow mt-3">Adverse parties on file</h3>
          <ul className="serif text-sm">
            {matters.all().map(({ id, opponent }) => (
              <li key={id} className="truncate border-b py-1.5">
                {opponent}
              </li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}

export default function Clients(): ReactNode {
  const [all, scoped, files] = [clients.use(), useScope(), matters.use()];
  const [chosen, setChosen] = useView('client', 'CL-201');
  const client = clients.find(scoped?.clientId ?? chosen) ?? nth(all, 0);
  const bills = invoices.use().filter((invoice) => matterOf(invoice).clientId === client.id);
  return (
    <>
      <Masthead title="Clients">
        <FormButton
          label="New client"
          tone="primary"
          title="Client intake"
          submit="Check conflicts and add"
          initial={{ name: '', phone: '', street: '', city: '', state: '', zip: '' }}
          fields={[
            { name: 'name', label: 'Legal name' },
            { name: 'phone', label: 'Phone', type: 'tel', optional: true },
            { name: 'street', label: 'Street' },
            { name: 'city', label: 'City' },
            { name: 'state', label: 'State' },
            { name: 'zip', label: 'ZIP' },
          ]}
          onSubmit={(values) => {
            const conflict = conflictsWith(values.name).find(({ adverse }) => adverse);
            if (conflict) return `The firm cannot act for ${conflict.name}: ${conflict.role}.`;
            scope.set('');
            return setChosen(
              clients.add({
                ...values,
                ...identityFor(values.name),
                contact: values.name,
                since: day(),
              }).id,
            );
          }}
        />
      </Masthead>
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[16rem_minmax(0,1fr)_17rem]">
        <Panel flush title="Index" className="print:hidden">
          {all
            .filter((each) => !scoped || each === client)
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map((each) => (
              <IndexEntry
                key={each.id}
                title={each.name}
                detail={`${each.id} · client since ${each.since.slice(0, 4)}`}
                current={each === client}
                onOpen={() => setChosen(each.id)}
              />
            ))}
        </Panel>
        <Stack>
          <Panel
            title={client.name}
            className="wrap-anywhere"
            tools={<span className="eyebrow">{money(heldFor(client.id))} in trust</span>}
          >
            <SensitiveRecord record={recordOf(client)} />
          </Panel>
          <Table
            name="Client’s matters"
            empty="No matter is open."
            rows={files.filter(({ clientId }) => clientId === client.id)}
            columns={[
              column.prose('Matter', 'name'),
              column.text('Case no.', 'caseNumber'),
              column.text('Stage', 'stage'),
              column.text('Responsible', 'lead'),
            ]}
          />
          <Panel flush title="Statement of account">
            <Table
              name="Statement of account"
              rows={bills}
              pageSize={8}
              columns={[
                billColumn.text('Invoice', 'id'),
                billColumn.date('Issued', 'issued'),
                billColumn.sum('Billed', billedOn, money),
                billColumn.sum('Paid', paidOn, money),
                billColumn.sum('Owed', owedOn, money),
              ]}
            />
          </Panel>
        </Stack>
        <ConflictCheck />
      </div>
    </>
  );
}
