import clsx from 'clsx';
import { Lock, Nfc } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { money } from '../../../kit/data/numbers';
import { Secret } from '../../../kit/sensitive/secret';
import { toggled } from '../../../kit/state/visitor';
import { Brand } from '../../../kit/views/brand';
import { Facts } from '../../../kit/views/record';
import { SwitchRow } from '../../../kit/views/switch-row';
import { BANK, CARDS, CUSTOMER, accountOf, lockedCards } from '../data/accounts';
import { availableIn, isSpending, ledger } from '../data/ledger';
import { Entries } from './entries';

export function Cards(): ReactNode {
  const locked = lockedCards.use();
  const entries = ledger.use();
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      {CARDS.map(({ name, number, accountId, face }) => {
        const isLocked = locked.includes(accountId);
        return (
          <section key={name} aria-label={name} className="panel">
            <div className="grid grid-cols-1 gap-3 p-(--pad) pb-1">
              <div
                className={clsx(
                  'payment-card mx-auto flex aspect-[1.586] w-full max-w-85 flex-col justify-between rounded-2xl p-5 text-white shadow-xl transition [--color-ink:#fff] [--color-soft:#fff]',
                  isLocked && 'grayscale',
                )}
                style={{ '--face': face } as CSSProperties}
              >
                <div className="flex justify-between gap-2 font-bold">
                  <Brand fallback={BANK} />{' '}
                  {isLocked ? (
                    <span className="flex items-center gap-1">
                      <Lock className="size-4" /> Locked
                    </span>
                  ) : (
                    <Nfc />
                  )}
                </div>
                <span className="h-8 w-11 rounded-md bg-linear-to-br from-amber-100 to-amber-400" />
                <p className="tracking-wider sm:text-xl">
                  <Secret label={`${name.toLowerCase()} number`} value={number} kind="card" />
                </p>
                <div className="flex justify-between text-[13px] tracking-wide uppercase">
                  {CUSTOMER.name} <h2 className="font-bold">{name}</h2>
                </div>
              </div>
              <Facts
                className="mt-2"
                of={{
                  Account: accountOf(accountId).name,
                  'Available to spend': money(availableIn(accountId, entries)),
                }}
              />
              <div className="border-y">
                <SwitchRow
                  label={`Lock ${name.toLowerCase()}`}
                  hint={
                    isLocked
                      ? 'New payments with this card are declined.'
                      : 'Misplaced it? Pause new payments until it turns up.'
                  }
                  checked={isLocked}
                  onChange={() => lockedCards.set(toggled(locked, accountId))}
                />
              </div>
            </div>
            <Entries
              label={`${name} purchases`}
              entries={entries
                .filter(
                  (entry) =>
                    entry.accountId === accountId &&
                    isSpending(entry) &&
                    (accountId === 'credit' || !entry.payeeId),
                )
                .slice(0, 3)}
            />
          </section>
        );
      })}
    </div>
  );
}
