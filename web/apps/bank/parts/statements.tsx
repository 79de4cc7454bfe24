import { Download, FileText } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { date, day, monthDay, monthStart, monthYear, plusDays } from '../../../kit/data/dates';
import { money } from '../../../kit/data/numbers';
import { times } from '../../../kit/data/seeded';
import { saveFile } from '../../../kit/save-file';
import { useCompany } from '../../../kit/state/company';
import { useView } from '../../../kit/state/view';
import { Button } from '../../../kit/ui/button';
import { Choice } from '../../../kit/views/list-tools';
import { BANK, CUSTOMER, DEPOSIT_ACCOUNTS, accountOf } from '../data/accounts';
import { MONTHS, ledger, statementOf } from '../data/ledger';
import { signedMoney } from './entries';
import './statement.css';
import styles from './statement.css?inline';

export function Statements(): ReactNode {
  const [accountId, setAccountId] = useView('statement account', 'checking');
  const [monthsAgo, setMonthsAgo] = useView('statement month', 1);
  const paper = useRef<HTMLElement>(null);
  const bank = useCompany() ?? BANK;
  const { name, number } = accountOf(accountId);
  const [start, end] = [
    monthStart(-monthsAgo),
    monthsAgo === 0 ? day() : plusDays(monthStart(1 - monthsAgo), -1),
  ];
  const { opening, credits, debits, closing, lines } = statementOf(accountId, start, ledger.use());
  const summary = {
    'Opening balance': opening,
    'Deposits and credits': credits,
    'Withdrawals and debits': debits,
    'Closing balance': closing,
  };

  function download(): void {
    const head = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Statement for ${monthYear(start)}</title><style>${styles}</style>`;
    saveFile(
      `statement-${accountId}-${start.slice(0, 7)}.html`,
      head + (paper.current?.outerHTML ?? ''),
      'text/html',
    );
  }

  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[20rem_minmax(0,1fr)]">
      <div className="panel grid grid-cols-1 gap-2 p-5 print:hidden">
        <Choice
          label="Account"
          value={accountId}
          options={DEPOSIT_ACCOUNTS.map((each) => [each.id, each.name] as const)}
          onChange={setAccountId}
        />
        {times(MONTHS + 1, (ago) => (
          <button
            key={ago}
            type="button"
            aria-pressed={ago === monthsAgo}
            className="flex items-center gap-3 rounded-xl p-3 text-start hover:bg-well aria-pressed:bg-well aria-pressed:font-bold"
            onClick={() => setMonthsAgo(ago)}
          >
            <FileText className="size-5 text-accent" />{' '}
            {ago === 0 ? 'This month so far' : monthYear(monthStart(-ago))}
          </button>
        ))}
        <Button tone="primary" onClick={download}>
          <Download /> Download statement
        </Button>
      </div>
      <div className="overflow-hidden rounded-sm bg-white shadow-lg">
        <article ref={paper} className="statement" aria-label="Statement">
          <header>
            <h2>{bank}</h2>
            <p>
              <b>{name} statement</b>
              <br />
              {date(start)} to {date(end)}
              <br />
              Account {number}
            </p>
          </header>
          <address>
            {CUSTOMER.name}
            <br />
            {CUSTOMER.street}
            <br />
            {CUSTOMER.town}
          </address>
          <table>
            <caption>Summary</caption>
            <tbody>
              {Object.entries(summary).map(([label, amount]) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td className="figure">{money(amount)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <table>
            <caption>Transactions</caption>
            <thead>
              <tr>
                <th>Date</th>
                <th>Description</th>
                <th className="figure">Amount</th>
                <th className="figure">Balance</th>
              </tr>
            </thead>
            <tbody>
              {lines.map((line) => (
                <tr key={line.id}>
                  <td>{monthDay(line.day)}</td>
                  <td>{line.name}</td>
                  <td className="figure">{signedMoney(line.amount)}</td>
                  <td className="figure">{money(line.balance)}</td>
                </tr>
              ))}
              {lines.length === 0 && (
                <tr>
                  <td colSpan={4}>Nothing was posted in this period.</td>
                </tr>
              )}
            </tbody>
          </table>
          <footer>
            If anything here looks wrong, call (503) 555-0142 within 60 days. This statement holds
            made-up demo data.
          </footer>
        </article>
      </div>
    </div>
  );
}
