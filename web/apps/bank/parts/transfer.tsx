import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { money } from '../../../kit/data/numbers';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { Form } from '../../../kit/views/form';
import { Facts, Panel } from '../../../kit/views/record';
import { ACCOUNTS, DEPOSIT_ACCOUNTS, accountOf, type Account } from '../data/accounts';
import { balanceOf, ledger, refusalToTransfer, transfer, type Transfer } from '../data/ledger';
import { useEnding } from './ending';
import { Entries } from './entries';

const STEPS = ['Details', 'Review', 'Done'] as const;
interface Progress {
  step: (typeof STEPS)[number];
  wanted: Transfer;
  confirmation?: string;
  refusal?: string;
}
const START: Progress = {
  step: 'Details',
  wanted: { from: 'checking', to: 'savings', amount: 0, memo: '' },
};

export function TransferMoney(): ReactNode {
  const entries = ledger.use();
  const ending = useEnding();
  const [{ step, wanted, confirmation, refusal }, setProgress] = useView('transfer', START);
  const named = (account: Account): string => `${account.name} ${ending(account)}`;
  const options = (accounts: Account[]): [string, string][] =>
    accounts.map((account) => [account.id, named(account)]);
  const [from, to] = [accountOf(wanted.from), accountOf(wanted.to)];

  function confirm(): void {
    // Another tab may have spent the money since the review began.
    const late = refusalToTransfer(wanted);
    setProgress(
      late
        ? { step, wanted, refusal: late }
        : { step: 'Done', wanted, confirmation: transfer(wanted) },
    );
  }

  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_28rem]">
      <div className="panel grid grid-cols-1 gap-6 p-5 sm:p-8 sm:[&_.form-fields]:grid-cols-2 [&_.form-fields]:gap-5">
        <ol className="grid grid-cols-3 gap-2">
          {STEPS.map((each, index) => (
            <li
              key={each}
              aria-current={each === step ? 'step' : undefined}
              className={`border-t-4 pt-2 font-semibold ${index <= STEPS.indexOf(step) ? 'border-accent' : 'text-soft'}`}
            >
              {index + 1}. {each}
            </li>
          ))}
        </ol>
        {step === 'Details' ? (
          <Form
            title="Transfer details"
            submit="Review transfer"
            initial={wanted}
            fields={[
              { name: 'from', label: 'From account', options: options(DEPOSIT_ACCOUNTS) },
              { name: 'to', label: 'To account', options: options(ACCOUNTS) },
              { name: 'amount', label: 'Amount', type: 'number', min: 0.01 },
              {
                name: 'memo',
                label: 'Memo',
                optional: true,
                hint: 'Optional. Only you will see it.',
              },
            ]}
            onSubmit={(values) =>
              refusalToTransfer(values) ?? setProgress({ step: 'Review', wanted: values })
            }
          >
            {(values) => (
              <p className="rounded-xl bg-well p-4">
                You have <b>{money(balanceOf(values.from, entries))}</b> in{' '}
                {accountOf(values.from).name}. Transfers between your accounts are free, and arrive
                at once.
              </p>
            )}
          </Form>
        ) : (
          <>
            <div className="text-center">
              {step === 'Done' && <CircleCheck className="mx-auto mb-2 size-12 text-safe" />}
              <h2 className="text-lg font-semibold">
                {step === 'Done' ? 'Transfer complete' : 'Does this look right?'}
              </h2>
              <p className="text-4xl font-bold tracking-tight">{money(wanted.amount)}</p>
            </div>
            <Facts
              layout="rows"
              className="rounded-xl bg-well p-5"
              of={{
                From: named(from),
                To: named(to),
                Memo: wanted.memo,
                ...(step === 'Done'
                  ? { Confirmation: confirmation }
                  : {
                      [`Left in ${from.name}`]: money(balanceOf(from.id, entries) - wanted.amount),
                    }),
              }}
            />
            {refusal && (
              <p role="alert" className="font-semibold text-danger">
                {refusal}
              </p>
            )}
            <div className="form-buttons">
              {step === 'Done' ? (
                <Button className="mx-auto" onClick={() => setProgress(START)}>
                  Make another transfer
                </Button>
              ) : (
                <>
                  <Button onClick={() => setProgress({ step: 'Details', wanted })}>Change</Button>
                  <Button tone="primary" onClick={confirm}>
                    Confirm transfer
                  </Button>
                </>
              )}
            </div>
          </>
        )}
      </div>
      <div className="grid grid-cols-1 gap-5">
        <Panel title="Your balances">
          <Facts
            layout="rows"
            className="[&_dd]:text-end [&_dd]:font-semibold [&>div]:grid-cols-[1fr_auto]!"
            of={Object.fromEntries(
              ACCOUNTS.map(({ id, name }) => [name, money(balanceOf(id, entries))]),
            )}
          />
        </Panel>
        <Panel title="Recent transfers" flush>
          <Entries
            label="Recent transfers"
            entries={entries
              .filter(({ category, amount }) => category === 'Transfer' && amount < 0)
              .slice(0, 5)}
          />
        </Panel>
      </div>
    </div>
  );
}
