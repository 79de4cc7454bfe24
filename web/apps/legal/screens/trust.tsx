import type { ReactNode } from 'react';
import { numericDate } from '../../../kit/data/dates';
import { money, toCents } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { FormButton } from '../../../kit/views/form';
import { Table } from '../../../kit/views/grid';
import { Panel } from '../../../kit/views/record';
import { clients, type Client } from '../data/clients';
import { firmSettings } from '../data/firm';
import { useScope } from '../data/matters';
import { balanceOf, heldFor, postToTrust, trustItems, type TrustItem } from '../data/trust';
import { Masthead } from '../parts/page';
import { Reconciliation } from '../parts/reconciliation';

const column = columnsOf<TrustItem & { balance: number }>();
const unlessZero = (amount: number): string => (amount ? money(amount) : '');
const COLUMNS = [
  column.date('Date', 'date', numericDate),
  column.prose('Payor or payee', 'party'),
  column.prose('Purpose', 'memo'),
  column.sum('Received', ({ amount }) => Math.max(0, amount), unlessZero),
  column.sum('Disbursed', ({ amount }) => Math.max(0, -amount), unlessZero),
  column.number('Balance', 'balance', money),
  column.actions(
    ({ id, cleared }) => (
      <input
        type="checkbox"
        aria-label={`${id} cleared`}
        className="accent-accent"
        checked={cleared}
        onChange={() => trustItems.update(id, { cleared: !cleared })}
      />
    ),
    'Cleared',
  ),
];

function Posting({ client, sign }: { client: Client; sign: 1 | -1 }): ReactNode {
  const label = sign > 0 ? 'Deposit' : 'Disburse';
  return (
    <FormButton
      label={label}
      title={`${label} for ${client.name}`}
      submit="Post to ledger"
      initial={{ party: sign > 0 ? client.name : '', memo: '', amount: 0 }}
      fields={[
        { name: 'party', label: sign > 0 ? 'Received from' : 'Pay to' },
        { name: 'amount', label: 'Amount', type: 'number', min: 0.01, max: 100_000_000 },
        { name: 'memo', label: 'Memo' },
      ]}
      onSubmit={({ amount, ...item }) =>
        postToTrust({ ...item, clientId: client.id, amount: sign * toCents(amount) })
      }
    />
  );
}

export default function Trust(): ReactNode {
  const [all, scoped, { trustMinimum }] = [clients.use(), useScope(), firmSettings.use()];
  const [chosen, setChosen] = useView('ledger', 'CL-201');
  const client = clients.find(scoped?.clientId ?? chosen) ?? nth(all, 0);
  const items = trustItems
    .use()
    .filter(({ clientId }) => clientId === client.id)
    .toSorted((a, b) => a.id.localeCompare(b.id, 'en', { numeric: true }));
  const rows = items.map((item, index) => ({
    ...item,
    balance: balanceOf(items.slice(0, index + 1)),
  }));
  return (
    <>
      <Masthead title="Client Trust Account">
        <p className="serif text-base">IOLTA · Alden Merchants Bank</p>
      </Masthead>
      <Reconciliation />
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[22rem_minmax(0,1fr)]">
        <Panel flush title="Client ledgers">
          {(scoped ? [client] : all).map(({ id, name }) => (
            <button
              key={id}
              type="button"
              className="index-entry"
              aria-current={id === client.id}
              onClick={() => setChosen(id)}
            >
              <span className="flex items-center gap-2">
                <span className="serif me-auto truncate text-sm font-semibold">{name}</span>
                {heldFor(id) < trustMinimum && <Badge tone="caution">Low</Badge>}
                <span className="shrink-0 tabular-nums">{money(heldFor(id))}</span>
              </span>
            </button>
          ))}
        </Panel>
        <Panel
          flush
          title={`Ledger of ${client.name}`}
          className="wrap-anywhere"
          tools={
            <>
              <Posting client={client} sign={1} />
              <Posting client={client} sign={-1} />
            </>
          }
        >
          <Table name="Ledger" rows={rows} columns={COLUMNS} empty="No funds have been received." />
        </Panel>
      </div>
    </>
  );
}
