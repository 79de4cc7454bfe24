import { ArrowUpDown, AtSign, BadgeDollarSign, Lock, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { money } from '../../../kit/data/numbers';
import { Button } from '../../../kit/ui/button';
import { FormButton } from '../../../kit/views/form';
import { changeAccount, changePlan, issueCredit } from '../data/account-changes';
import { PLANS, PLAN_NAMES, type Customer } from '../data/customers';

export function AccountActions({
  customer,
  locked,
}: {
  customer: Customer;
  locked: boolean;
}): ReactNode {
  const { name, plan, email, standing } = customer;
  return (
    <>
      <FormButton
        label="Issue credit"
        disabled={locked}
        icon={locked ? <Lock /> : <BadgeDollarSign />}
        title={`Credit for ${name}`}
        submit="Apply credit"
        initial={{ amount: 0, reason: 'Duplicate charge' }}
        fields={[
          { name: 'amount', label: 'Amount', type: 'number', min: 0.01 },
          {
            name: 'reason',
            label: 'Reason',
            options: ['Duplicate charge', 'Service outage', 'Goodwill'],
          },
        ]}
        onSubmit={({ amount, reason }) => issueCredit(customer, amount, reason)}
      />
      <FormButton
        label="Change plan"
        disabled={locked}
        icon={locked ? <Lock /> : <ArrowUpDown />}
        title={`Plan for ${name}`}
        initial={{ plan }}
        fields={[
          {
            name: 'plan',
            label: 'New plan',
            options: PLAN_NAMES.map((each) => [
              each,
              `${each}, ${money(PLANS[each].price)} a month`,
            ]),
          },
        ]}
        onSubmit={(values) => changePlan(customer, values.plan)}
      />
      <FormButton
        label="Change email"
        disabled={locked}
        icon={locked ? <Lock /> : <AtSign />}
        title={`Email for ${name}`}
        initial={{ email }}
        fields={[{ name: 'email', label: 'New email', type: 'email' }]}
        onSubmit={(values) =>
          values.email === email
            ? 'That is already the address on file.'
            : changeAccount(customer, values, `Email changed to ${values.email}`)
        }
      />
      <Button
        disabled={locked || standing !== 'Locked'}
        onClick={() => changeAccount(customer, { standing: 'Active' }, 'Sign-in unlocked')}
      >
        {locked ? <Lock /> : <LockOpen />} Unlock sign-in
      </Button>
    </>
  );
}
