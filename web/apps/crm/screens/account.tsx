import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { compactMoney, percent, whole } from '../../../kit/data/numbers';
import { addressLine, domainOf } from '../../../kit/data/people';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { FormButton } from '../../../kit/views/form';
import { accounts, contacts, type Account } from '../data/accounts';
import { cases } from '../data/cases';
import { opportunities } from '../data/opportunities';
import { CASE_COLUMNS, CONTACT_COLUMNS, OPPORTUNITY_COLUMNS, without } from '../parts/columns';
import { ACCOUNT_FIELDS, NewContact, NewOpportunity } from '../parts/forms';
import { Highlights, Missing, RecordColumns } from '../parts/page';
import { ActivityPanel, RelatedList } from '../parts/related';

const billingOf = (account: Account): SensitiveData => ({
  title: 'Billing and terms',
  fileName: `account-${account.id}.csv`,
  fields: [
    { label: 'Legal name', value: account.name },
    { label: 'Billing address', value: addressLine(account) },
    { label: 'Employer ID number (EIN)', value: account.taxId, secret: true },
    { label: 'Negotiated discount', value: percent(account.discount) },
    { label: 'IBAN', value: account.iban, secret: true, kind: 'iban' },
    { label: 'Credit card number', value: account.card, secret: true, kind: 'card' },
  ],
});

export default function AccountRecord(): ReactNode {
  const { id = '' } = useParams();
  const account = accounts.use().find((each) => each.id === id);
  const itsOwn = ({ accountId }: { accountId: string }): boolean => accountId === id;
  const [people, deals, issues] = [
    contacts.use().filter(itsOwn),
    opportunities.use().filter(itsOwn),
    cases.use().filter(itsOwn),
  ];
  if (!account) return <Missing object="accounts" what="Account" />;
  const { name, industry, type, owner, phone } = account;
  return (
    <>
      <Highlights
        object="accounts"
        eyebrow="Account"
        title={name}
        actions={
          <FormButton
            label="Edit"
            title={`Edit ${name}`}
            fields={ACCOUNT_FIELDS}
            initial={{ name, industry, type, owner, phone }}
            onSubmit={(values) => accounts.update(id, values)}
          />
        }
        of={{
          Type: type,
          Industry: industry,
          Phone: phone,
          Website: domainOf(name),
          Employees: whole(account.employees),
          'Annual Revenue': compactMoney(account.revenue),
          'Account Owner': owner,
        }}
      />
      <RecordColumns side={<ActivityPanel about={{ accountId: id }} />}>
        <SensitiveRecord record={billingOf(account)} />
        <RelatedList
          object="contacts"
          rows={people}
          columns={without(CONTACT_COLUMNS, 'Buying Role')}
          tools={<NewContact accountId={id} />}
        />
        <RelatedList
          object="opportunities"
          rows={deals}
          columns={OPPORTUNITY_COLUMNS}
          tools={<NewOpportunity accountId={id} />}
        />
        <RelatedList object="cases" rows={issues} columns={CASE_COLUMNS} />
      </RecordColumns>
    </>
  );
}
