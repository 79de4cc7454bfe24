import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { money, toCents } from '../../../kit/data/numbers';
import { Badge } from '../../../kit/ui/badge';
import { FormButton } from '../../../kit/views/form';
import { Panel } from '../../../kit/views/record';
import { clients } from '../data/clients';
import { balanceOf, heldFor, statement, trustItems, type TrustItem } from '../data/trust';
import { Leaders } from './page';

export function Reconciliation(): ReactNode {
  const [items, { balance }] = [trustItems.use(), statement.use()];
  const uncleared = items.filter(({ cleared }) => !cleared);
  const [bank, book] = [toCents(balance + balanceOf(uncleared)), balanceOf(items)];
  const ledgers = toCents(sum(clients.use(), ({ id }) => heldFor(id)));
  const gap = Math.max(Math.abs(bank - book), Math.abs(book - ledgers));
  const receipts = (rows: readonly TrustItem[]): number =>
    balanceOf(rows.filter(({ amount }) => amount > 0));
  return (
    <Panel
      title="Three-way reconciliation"
      tools={
        <>
          <span role="status">
            <Badge tone={gap === 0 ? 'safe' : 'danger'}>
              {gap === 0 ? 'In balance' : `Out by ${money(gap)}`}
            </Badge>
          </span>
          <FormButton
            label="Enter statement"
            title="Bank statement"
            initial={{ balance }}
            fields={[{ name: 'balance', label: 'Ending balance', type: 'number' }]}
            onSubmit={(values) => statement.set({ balance: toCents(values.balance) })}
          />
        </>
      }
    >
      <div className="grid grid-cols-1 gap-4 *:grid *:content-between *:gap-1 *:border *:bg-card *:p-3 md:grid-cols-3">
        <div>
          <h3 className="eyebrow">I. Bank</h3>
          <Leaders
            of={{
              'Statement balance': balance,
              'Deposits in transit': receipts(uncleared),
              'Outstanding checks': balanceOf(uncleared) - receipts(uncleared),
              'Adjusted bank balance': bank,
            }}
          />
        </div>
        <div>
          <h3 className="eyebrow">II. Trust journal</h3>
          <Leaders
            of={{
              Receipts: receipts(items),
              Disbursements: book - receipts(items),
              'Book balance': book,
            }}
          />
        </div>
        <div>
          <h3 className="eyebrow">III. Client ledgers</h3>
          <Leaders
            of={{
              'Ledgers with funds': sum(clients.all(), ({ id }) => Math.max(0, heldFor(id))),
              'Overdrawn ledgers': sum(clients.all(), ({ id }) => Math.min(0, heldFor(id))),
              'Total of ledgers': ledgers,
            }}
          />
        </div>
      </div>
    </Panel>
  );
}
