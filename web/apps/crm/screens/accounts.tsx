import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { compactMoney, wholeMoney } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { useList } from '../../../kit/views/list';
import { accountDefaults, accounts, type Account } from '../data/accounts';
import { amountOf, isOpen, opportunities } from '../data/opportunities';
import { ME, useOwned } from '../data/team';
import { ACCOUNT_FIELDS } from '../parts/forms';
import { accountPath } from '../parts/objects';
import { ListView } from '../parts/page';

const column = columnsOf<Account>();

export default function Accounts(): ReactNode {
  const navigate = useNavigate();
  const open = opportunities.use().filter(isOpen);
  const list = useList('Accounts', useOwned(accounts.use()), {
    sort: 'Account Name',
    pageSize: 30,
    filters: {
      Industry: ({ industry }) => industry,
      Type: ({ type }) => type,
      Owner: ({ owner }) => owner,
    },
    columns: [
      column.link('Account Name', 'name', ({ id }) => accountPath(id)),
      column.text('Industry', 'industry'),
      column.text('Type', 'type'),
      column.text('Billing City', ({ city, state }) => `${city}, ${state}`),
      column.text('Phone', 'phone'),
      column.number('Annual Revenue', 'revenue', compactMoney),
      column.sum(
        'Open Pipeline',
        ({ id }) =>
          sum(
            open.filter(({ accountId }) => accountId === id),
            amountOf,
          ),
        wholeMoney,
      ),
      column.text('Owner', 'owner'),
    ],
  });
  return (
    <ListView
      object="accounts"
      list={list}
      actions={
        <FormButton
          label="New Account"
          title="Create an account"
          fields={ACCOUNT_FIELDS}
          initial={{ name: '', industry: '', type: 'Prospect', owner: ME, phone: '' }}
          onSubmit={(values) =>
            void navigate(
              accountPath(accounts.add({ ...accountDefaults(values.name), ...values }).id),
            )
          }
        />
      }
    />
  );
}
