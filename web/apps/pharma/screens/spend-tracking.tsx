import type { ReactNode } from 'react';
import { money, percent, share, totalsBy, wholeMoney } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { Badge } from '../../../kit/ui/badge';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import { Panel } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import { hcpName, hcpOptions, hcps } from '../data/customers';
import { useInTerritory } from '../data/scope';
import { NATURES, addTransfer, transfers, type Transfer } from '../data/spend';
import { policy } from '../data/team';
import { Masthead, Progress, Register, Split } from '../parts/page';
import { SignedButton } from '../parts/signed';

const column = columnsOf<Transfer>();
const COLUMNS = [
  column.text('Record', 'id'),
  column.date('Date', 'on'),
  column.text('Covered recipient', hcpName),
  column.text('Nature of payment', 'nature'),
  column.sum('Amount', 'amount', money),
];

export default function SpendTracking(): ReactNode {
  const rows = useInTerritory(transfers.use());
  const { annualCap, mealCap } = policy.use();
  const list = useList('Transfers', rows, {
    columns: COLUMNS,
    sort: '-Date',
    pageSize: 15,
    filters: { Nature: ({ nature }) => nature },
  });
  return (
    <>
      <Masthead
        title="Transparency spend"
        note={`Caps: ${wholeMoney(annualCap)} in 12 months, ${wholeMoney(mealCap)} a meal`}
      >
        <SignedButton
          creates
          tone="primary"
          label="Record transfer"
          title="Transfer of value"
          meaning="Authorship"
          record={() => `Transfer ${nth(transfers.all(), 0).id}`}
          initial={{ hcpId: '', nature: '', amount: 0 }}
          onSign={addTransfer}
          fields={[
            { name: 'hcpId', label: 'Recipient', options: hcpOptions(useInTerritory(hcps.use())) },
            { name: 'nature', label: 'Nature of payment', options: NATURES },
            { name: 'amount', label: 'Amount', type: 'number', min: 0.01 },
          ]}
        />
      </Masthead>
      <Split
        side={
          <>
            <Panel title="Closest to the cap">
              <ol className="grid gap-2">
                {totalsBy(rows, hcpName, ({ amount }) => amount)
                  .slice(0, 7)
                  .map(({ label, value }) => (
                    <li key={label}>
                      <p className="mb-0.5 flex justify-between font-medium">
                        {label}{' '}
                        {value >= 0.8 * annualCap && (
                          <Badge tone="danger">{percent(share(value, annualCap))} of cap</Badge>
                        )}
                      </p>
                      <Progress
                        label={`Cap used by ${label}`}
                        value={value}
                        total={annualCap}
                        text={wholeMoney(value)}
                      />
                    </li>
                  ))}
              </ol>
            </Panel>
            <Panel title="By nature of payment">
              <Bars
                label="By nature of payment"
                format={wholeMoney}
                totals={totalsBy(
                  rows,
                  ({ nature }) => nature,
                  ({ amount }) => amount,
                )}
              />
            </Panel>
          </>
        }
      >
        <Register list={list} />
      </Split>
    </>
  );
}
