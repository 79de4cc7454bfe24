import { sum } from 'd3-array';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { day, monthDay } from '../../../kit/data/dates';
import { money, toCents } from '../../../kit/data/numbers';
import { Badge } from '../../../kit/ui/badge';
import { IconButton } from '../../../kit/ui/button';
import { FormButton } from '../../../kit/views/form';
import { Panel } from '../../../kit/views/record';
import { ACCOUNTS } from '../data/accounts';
import { ledger } from '../data/ledger';
import { byDueDate, pay, payees, type Payee } from '../data/payees';
import { CategoryIcon, Entries } from './entries';

function Bill({ payee }: { payee: Payee }): ReactNode {
  const { id, name, category, reference, owed, due } = payee;
  return (
    <li className="flex flex-wrap items-center gap-x-3.5 gap-y-2 border-t px-(--pad) py-4">
      <CategoryIcon of={category} />
      <div className="min-w-0 flex-[1_1_10rem]">
        <p className="truncate font-semibold">{name}</p>
        <p className="text-[13px] text-soft">Account ••{reference.slice(-4)}</p>
      </div>
      {owed > 0 ? (
        <p className="me-2 text-end">
          <b className="block">{money(owed)}</b>{' '}
          <span className="text-[13px] text-soft">Due {monthDay(due)}</span>
        </p>
      ) : (
        <Badge tone="safe">Nothing due</Badge>
      )}
      <FormButton
        label="Pay"
        about={name}
        tone={owed > 0 ? 'primary' : 'plain'}
        title={`Payment to ${name}`}
        submit="Send payment"
        initial={{ accountId: 'checking', amount: owed }}
        fields={[
          {
            name: 'accountId',
            label: 'Pay from',
            options: ACCOUNTS.map((each) => [each.id, each.name]),
          },
          { name: 'amount', label: 'Amount', type: 'number', min: 0.01 },
        ]}
        onSubmit={({ accountId, amount }) => pay(payee, accountId, amount)}
      />
      <IconButton label={`Remove ${name}`} onClick={() => payees.remove(id)}>
        <Trash2 />
      </IconButton>
    </li>
  );
}

export function Bills(): ReactNode {
  const all = payees.use();
  const payments = ledger.use().filter(({ payeeId }) => payeeId);
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_28rem]">
      <Panel
        title={`${money(sum(all, ({ owed }) => owed))} to pay`}
        flush
        tools={
          <FormButton
            label="Add a payee"
            icon={<Plus />}
            title="New payee"
            submit="Save payee"
            initial={{ name: '', reference: '', owed: 0, due: day(14) }}
            fields={[
              { name: 'name', label: 'Payee name' },
              { name: 'reference', label: 'Your account number with them' },
              { name: 'owed', label: 'Amount due', type: 'number', optional: true, max: 1_000_000 },
              { name: 'due', label: 'Due date', type: 'date' },
            ]}
            onSubmit={(values) =>
              all.some(({ name }) => name.toLowerCase() === values.name.toLowerCase())
                ? `${values.name} is already a payee.`
                : void payees.add({ ...values, owed: toCents(values.owed), category: 'Bills' })
            }
          />
        }
      >
        <ul aria-label="Payees">
          {byDueDate(all).map((payee) => (
            <Bill key={payee.id} payee={payee} />
          ))}
        </ul>
        {all.length === 0 && <p className="empty">Add a payee to pay a bill.</p>}
      </Panel>
      <Panel title="Payment history" flush>
        <Entries label="Payment history" entries={payments.slice(0, 7)} />
      </Panel>
    </div>
  );
}
