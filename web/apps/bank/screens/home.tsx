import { sum } from 'd3-array';
import { useEffect, type ReactNode } from 'react';
import { money } from '../../../kit/data/numbers';
import { CUSTOMER, DEPOSIT_ACCOUNTS } from '../data/accounts';
import { balanceOf, ledger, upgradeLedger } from '../data/ledger';
import { Activity } from '../parts/activity';
import { Bills } from '../parts/bills';
import { Cards } from '../parts/cards';
import { Overview } from '../parts/overview';
import { useSection } from '../parts/sections';
import { Statements } from '../parts/statements';
import { TransferMoney } from '../parts/transfer';

const PAGES = {
  Overview: [`Welcome back, ${CUSTOMER.given}`, Overview],
  Activity: ['Your transactions', Activity],
  Transfer: ['Move money', TransferMoney],
  'Pay bills': ['Bills and payees', Bills],
  Cards: ['Your cards', Cards],
  Statements: ['Monthly statements', Statements],
} as const;

export default function Home(): ReactNode {
  const [section] = useSection();
  const entries = ledger.use();
  const [title, Page] = PAGES[section];
  useEffect(upgradeLedger, []);
  return (
    <>
      <div className="bg-(--forest) pb-16 text-white print:hidden">
        <div className="mx-auto flex max-w-330 flex-wrap items-baseline justify-between gap-x-6 px-4 pt-3 sm:px-6">
          <h1 className="text-[32px] font-bold tracking-tight">{title}</h1>
          <p>
            Checking and savings{' '}
            <b className="ms-2 text-2xl text-lime-200">
              {money(sum(DEPOSIT_ACCOUNTS, ({ id }) => balanceOf(id, entries)))}
            </b>
          </p>
        </div>
      </div>
      <div className="mx-auto -mt-12 grid max-w-330 grid-cols-1 gap-5 px-4 sm:px-6 print:mt-0">
        <Page />
      </div>
    </>
  );
}
