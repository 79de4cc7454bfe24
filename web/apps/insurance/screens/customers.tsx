import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { numericDate } from '../../../kit/data/dates';
import { wholeMoney } from '../../../kit/data/numbers';
import { addressLine } from '../../../kit/data/people';
import { cardNumber, nationalId, routingNumber, taxId } from '../../../kit/data/secrets';
import { seeded } from '../../../kit/data/seeded';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { Facts, Panel } from '../../../kit/views/record';
import { claims, claimsAgainst } from '../data/claims';
import { customers, type Customer } from '../data/parties';
import { expiryOf, policies, writtenOf, type Policy } from '../data/policies';
import { CLAIM_COLUMNS, CLAIM_LINK } from '../parts/claim-facts';
import { FileLink, useOpenFile } from '../parts/files';
import { Folder, Indexed } from '../parts/folder';

const INDEX_COLUMNS = [
  columnsOf<Customer>().text(
    'Account',
    ({ id, name, city, kind }) => `${id} ${name} ${city} ${kind}`,
  ),
];
const column = columnsOf<Policy>();
const POLICY_COLUMNS = [
  column.text('Policy', 'id', ({ id }) => <FileLink to="policies" id={id} />),
  column.text('Line', 'line'),
  column.prose('Risk', 'risk'),
  column.date('Renews', expiryOf, numericDate),
  column.sum('Premium', writtenOf, wholeMoney),
];

function billingRecord({ id, name, kind }: Customer): SensitiveData {
  const dice = seeded(name);
  return {
    title: 'Billing',
    fileName: `billing-${id}.csv`,
    fields: [
      { label: 'Policyholder', value: name },
      kind === 'Personal'
        ? { label: 'SSN', value: nationalId(dice), secret: true, kind: 'nationalId' }
        : { label: 'Tax ID', value: taxId(dice), secret: true },
      { label: 'Routing number', value: routingNumber(dice), secret: true },
      { label: 'Bank account', value: dice.digits(11), secret: true, kind: 'iban' },
      { label: 'Card on file', value: cardNumber(dice), secret: true, kind: 'card' },
      { label: 'Payment plan', value: dice.pick(['Monthly autopay', 'Quarterly', 'Paid in full']) },
    ],
  };
}

export default function Customers(): ReactNode {
  const all = customers.use();
  const customer = useOpenFile('customers', all);
  const list = useList('Customers', all, { columns: INDEX_COLUMNS, pageSize: 12 });
  const { id, name, email, phone, street, city, state, zip } = customer;
  const book = policies.use().filter(({ customerId }) => customerId === id);
  const losses = claimsAgainst(book, claims.use());
  return (
    <Folder
      title={`Account: ${name}`}
      info={{
        Account: id,
        Segment: customer.kind,
        'Customer since': numericDate(customer.since),
        Policies: book.length,
        Premium: wholeMoney(sum(book, writtenOf)),
        Claims: losses.length,
      }}
      actions={
        <FormButton
          label="Edit Contact"
          title={`Contact details of ${id}`}
          initial={{ email, phone, street, city, state, zip }}
          fields={[
            { name: 'email', label: 'Email', type: 'email' },
            { name: 'phone', label: 'Phone', type: 'tel' },
            { name: 'street', label: 'Street' },
            { name: 'city', label: 'City' },
            { name: 'state', label: 'State' },
            { name: 'zip', label: 'ZIP code' },
          ]}
          onSubmit={(values) => customers.update(id, values)}
        />
      }
    >
      <Indexed
        cabinet="customers"
        list={list}
        open={customer}
        entry={(row) => ({
          name: row.name,
          detail: `${row.id} · ${row.city}`,
          mark: <span className="text-xs text-soft">{row.kind}</span>,
        })}
      >
        <Panel title="Contact">
          <Facts
            className="sm:grid-cols-[3fr_3fr_2fr]"
            of={{ 'Mailing address': addressLine(customer), Email: email, Phone: phone }}
          />
        </Panel>
        <SensitiveRecord record={billingRecord(customer)} />
        <Panel flush title="Policies held">
          <Table name="Policies held" rows={book} columns={POLICY_COLUMNS} />
        </Panel>
        <Panel flush title="Loss run">
          <Table
            name="Loss run"
            rows={losses}
            columns={[CLAIM_LINK, ...CLAIM_COLUMNS.slice(1)]}
            empty="No losses this term."
          />
        </Panel>
      </Indexed>
    </Folder>
  );
}
