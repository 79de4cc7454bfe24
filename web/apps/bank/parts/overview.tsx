import clsx from 'clsx';
import { CreditCard, Lock, PiggyBank, Plane, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { day, monthDay } from '../../../kit/data/dates';
import { money, percent, totalsBy, wholeMoney } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { Panel } from '../../../kit/views/record';
import { Donut } from '../../../kit/views/small-charts';
import { ACCOUNTS, CUSTOMER, DEBIT_CARD, accountOf, lockedCards } from '../data/accounts';
import { availableIn, balanceOf, isSpending, ledger } from '../data/ledger';
import { byDueDate, payees } from '../data/payees';
import { useEnding } from './ending';
import { Entries } from './entries';
import { useActivityAccount, useSection } from './sections';

const DETAILS: SensitiveData = {
  title: 'Account details',
  fileName: 'account-details.csv',
  fields: [
    { label: 'Account holder', value: CUSTOMER.name },
    { label: 'Account number', value: accountOf('checking').number, secret: true },
    { label: 'Routing number', value: CUSTOMER.routing },
    { label: 'IBAN', value: CUSTOMER.iban, secret: true, kind: 'iban' },
    { label: 'Debit card number', value: DEBIT_CARD.number, secret: true, kind: 'card' },
    {
      label: 'Social Security number',
      value: CUSTOMER.nationalId,
      secret: true,
      kind: 'nationalId',
    },
  ],
};
const ICONS = [Wallet, PiggyBank, Plane, CreditCard];

export function Overview(): ReactNode {
  const entries = ledger.use();
  const locked = lockedCards.use();
  const bills = byDueDate(payees.use()).filter(({ owed }) => owed > 0);
  const [, show] = useSection();
  const [, setAccount] = useActivityAccount();
  const ending = useEnding();
  const since = day(-30);
  function showActivity(id: string): void {
    setAccount(id);
    show('Activity');
  }
  return (
    <>
      <ul aria-label="Accounts" className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {ACCOUNTS.map((account, index) => {
          const { id, name, rate, creditLimit } = account;
          const Icon = nth(ICONS, index);
          return (
            <li key={id}>
              <button
                type="button"
                className="panel block w-full px-5 py-4 text-start shadow-md transition-transform hover:-translate-y-0.5"
                onClick={() => showActivity(id)}
              >
                <span className="flex items-center gap-2 font-semibold">
                  <Icon className="size-5 shrink-0 text-accent" /> {name}{' '}
                  <span className="ms-auto text-[13px] font-normal text-soft">
                    {ending(account)}
                  </span>
                </span>
                <strong className="mt-2 block text-[28px] tracking-tight">
                  {money(Math.abs(balanceOf(id, entries)))}
                </strong>
                <span
                  className={clsx(
                    'flex items-center gap-1 text-[13px]',
                    locked.includes(id) ? 'text-danger' : 'text-soft',
                  )}
                >
                  {locked.includes(id) ? (
                    <>
                      <Lock className="size-3.5" /> Card locked
                    </>
                  ) : creditLimit ? (
                    `Owed · ${wholeMoney(availableIn(id, entries))} of credit left`
                  ) : rate ? (
                    `Earning ${percent(rate)} a year`
                  ) : (
                    'Available balance'
                  )}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_25rem]">
        <div className="grid grid-cols-1 gap-5">
          <SensitiveRecord record={DETAILS} />
          <Panel
            title="Recent activity"
            flush
            tools={
              <button type="button" className="link" onClick={() => showActivity('')}>
                See all
              </button>
            }
          >
            <Entries label="Latest transactions" entries={entries.slice(0, 5)} />
          </Panel>
        </div>
        <div className="grid grid-cols-1 gap-5">
          <Panel title="Spent in the last 30 days">
            <div className="text-sm">
              <Donut
                label="Spending by category"
                format={wholeMoney}
                totals={totalsBy(
                  entries.filter((entry) => isSpending(entry) && entry.day > since),
                  ({ category }) => category,
                  ({ amount }) => -amount,
                )}
              />
            </div>
          </Panel>
          <Panel
            title="Coming up"
            tools={
              <button type="button" className="link" onClick={() => show('Pay bills')}>
                Manage bills
              </button>
            }
          >
            {bills.slice(0, 5).map(({ id, name, owed, due }) => (
              <p key={id} className="flex items-center gap-3 py-2">
                <span className="w-16 shrink-0 rounded-lg bg-well py-1 text-center text-[13px] font-semibold">
                  {monthDay(due)}
                </span>
                <span className="me-auto truncate">{name}</span> <b>{money(owed)}</b>
              </p>
            ))}
            {bills.length === 0 && <p className="text-soft">All your bills are paid.</p>}
          </Panel>
        </div>
      </div>
    </>
  );
}
