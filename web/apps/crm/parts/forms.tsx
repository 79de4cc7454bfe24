import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { day, workday } from '../../../kit/data/dates';
import type { Field } from '../../../kit/views/fields';
import { FormButton } from '../../../kit/views/form';
import {
  ACCOUNT_TYPES,
  BUYING_ROLES,
  INDUSTRIES,
  accounts,
  contacts,
  type Account,
  type Contact,
} from '../data/accounts';
import { SOURCES, opportunities, seatsOf, type Opportunity } from '../data/opportunities';
import { ME, SELLERS } from '../data/team';
import { opportunityPath } from './objects';

export const accountField = (): Field<{ accountId: string }> => ({
  name: 'accountId',
  label: 'Account',
  options: accounts.all().map(({ id, name }) => [id, name]),
});

export const ACCOUNT_FIELDS: Field<
  Pick<Account, 'name' | 'industry' | 'type' | 'owner' | 'phone'>
>[] = [
  { name: 'name', label: 'Account name' },
  { name: 'industry', label: 'Industry', options: INDUSTRIES },
  { name: 'type', label: 'Type', options: ACCOUNT_TYPES },
  { name: 'owner', label: 'Owner', options: SELLERS },
  { name: 'phone', label: 'Phone', type: 'tel', optional: true },
];

export const contactFields = (): Field<Omit<Contact, 'id'>>[] => [
  { name: 'name', label: 'Full name' },
  accountField(),
  { name: 'title', label: 'Job title' },
  { name: 'role', label: 'Buying role', options: BUYING_ROLES },
  { name: 'email', label: 'Email address', type: 'email' },
  { name: 'phone', label: 'Phone', type: 'tel', optional: true },
];

export const opportunityFields = (): Field<Omit<Opportunity, 'id' | 'lines' | 'stage'>>[] => [
  { name: 'name', label: 'Opportunity name' },
  accountField(),
  { name: 'closes', label: 'Close date', type: 'date' },
  { name: 'owner', label: 'Owner', options: SELLERS },
  { name: 'source', label: 'Lead source', options: SOURCES },
  { name: 'nextStep', label: 'Next step', optional: true },
];

export function NewContact({ accountId = '' }: { accountId?: string }): ReactNode {
  return (
    <FormButton
      label="New Contact"
      title="Create a contact"
      fields={contactFields()}
      initial={{
        accountId,
        name: '',
        title: '',
        role: 'Evaluator',
        email: '',
        phone: '',
        since: day(),
      }}
      onSubmit={(values) => void contacts.add(values)}
    />
  );
}

export function NewOpportunity({ accountId = '' }: { accountId?: string }): ReactNode {
  const navigate = useNavigate();
  return (
    <FormButton
      label="New Opportunity"
      title="Create an opportunity"
      fields={[
        ...opportunityFields(),
        { name: 'seats', label: 'Seats', type: 'number', min: 1, max: 100_000, whole: true },
      ]}
      initial={{
        accountId,
        name: '',
        closes: workday(30),
        owner: ME,
        source: 'Outbound',
        nextStep: '',
        seats: 100,
      }}
      onSubmit={({ seats, ...values }) =>
        void navigate(
          opportunityPath(
            opportunities.add({ ...values, stage: 'Qualification', lines: [seatsOf(seats)] }).id,
          ),
        )
      }
    />
  );
}
