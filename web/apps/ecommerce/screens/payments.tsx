import { group } from 'd3-array';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { dateTime, day, monthDay } from '../../../kit/data/dates';
import { money } from '../../../kit/data/numbers';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { useCompany } from '../../../kit/state/company';
import { useView } from '../../../kit/state/view';
import { Badge } from '../../../kit/ui/badge';
import { Button } from '../../../kit/ui/button';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListFilters, ListSearch } from '../../../kit/views/list-tools';
import { Panel, Stat } from '../../../kit/views/record';
import { orders } from '../data/orders';
import { payouts, settled, transactionsOf, type Transaction } from '../data/payments';
import { PAYOUT_ACCOUNT, STORE_NAME, denied } from '../data/store';
import { Stack, TitleBar } from '../parts/page';
import { useOpen } from '../parts/paths';

const column = columnsOf<Transaction>();

export default function Payments(): ReactNode {
  const [open, company, sent] = [useOpen(), useCompany(), payouts.use()];
  const [chosen, setChosen] = useView('payout', '');
  const payoutOf = new Map(
    sent.flatMap(({ id, transactionIds }) => transactionIds.map((each) => [each, id] as const)),
  );
  const batches = group(transactionsOf(orders.use()), ({ id }) => payoutOf.get(id) ?? '');
  const pending = batches.get('') ?? [];
  const list = useList('Transactions', batches.get(chosen) ?? [], {
    sort: '-Date',
    pageSize: 10,
    filters: { Type: ({ type }) => type },
    columns: [
      column.date('Date', 'at', dateTime),
      column.open(
        'Order',
        ({ orderId }) => `#${orderId}`,
        ({ orderId }) => open('orders', orderId),
      ),
      column.status('Type', 'type', { Refund: 'info' }),
      column.sum('Amount', 'amount', money),
      column.sum('Fee', 'fee', money),
      column.sum('Net', (each) => settled([each]), money),
    ],
  });
  function payOut(): void {
    const refusal = denied('Send payouts');
    if (refusal) toast.error(refusal);
    else setChosen(payouts.add({ sent: day(), transactionIds: pending.map(({ id }) => id) }).id);
  }
  return (
    <>
      <TitleBar title="Payouts">
        <ExportButton list={list} />
      </TitleBar>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[19rem_minmax(0,1fr)]">
        <Stack>
          <div className="panel flex items-end justify-between p-4">
            <Stat label="Balance" value={money(settled(pending))} />
            <Button tone="primary" disabled={settled(pending) <= 0} onClick={payOut}>
              Pay out now
            </Button>
          </div>
          <Panel flush title="Payout history" className="overflow-hidden">
            {[{ id: '', sent: '' }, ...sent].map(({ id, sent: when }) => (
              <button
                key={id}
                type="button"
                className="choice"
                aria-current={id === chosen}
                onClick={() => setChosen(id)}
              >
                <span className="w-14">{monthDay(when) || 'Next'}</span>
                <Badge tone={!id ? 'caution' : when < day() ? 'safe' : 'info'}>
                  {!id ? 'Pending' : when < day() ? 'Deposited' : 'In transit'}
                </Badge>
                <span className="ms-auto tabular-nums">
                  {money(settled(batches.get(id) ?? []))}
                </span>
              </button>
            ))}
          </Panel>
        </Stack>
        <Stack>
          <SensitiveRecord
            record={{
              title: 'Payout account',
              fileName: 'payout-account.csv',
              fields: [
                { label: 'Account holder', value: company ?? STORE_NAME },
                { label: 'Bank', value: 'Alderbrook Commercial Bank' },
                { label: 'IBAN', value: PAYOUT_ACCOUNT.iban, secret: true, kind: 'iban' },
                { label: 'Routing number', value: PAYOUT_ACCOUNT.routing, secret: true },
                { label: 'Employer ID number (EIN)', value: PAYOUT_ACCOUNT.taxId, secret: true },
              ],
            }}
          />
          <Panel
            flush
            title={chosen ? `Transactions in ${chosen}` : 'Transactions in the next payout'}
            tools={
              <>
                <ListSearch list={list} />
                <ListFilters list={list} />
              </>
            }
          >
            <Grid list={list} empty="Everything has been paid out." />
          </Panel>
        </Stack>
      </div>
    </>
  );
}
