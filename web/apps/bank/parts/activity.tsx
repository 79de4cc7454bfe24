import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { money, totalsBy, wholeMoney } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { useList } from '../../../kit/views/list';
import {
  Choice,
  ExportButton,
  ListFilters,
  ListSearch,
  Pager,
} from '../../../kit/views/list-tools';
import { Panel, Stat } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import { ACCOUNTS, accountOf } from '../data/accounts';
import { isSpending, ledger, type Entry } from '../data/ledger';
import { Entries, signedMoney } from './entries';
import { useActivityAccount } from './sections';

const column = columnsOf<Entry>();
const columns = [
  column.date('Date', 'day'),
  column.text('Description', 'name'),
  column.text('Category', 'category'),
  column.text('Account', ({ accountId }) => accountOf(accountId).name),
  column.text('Note', ({ memo = '' }) => memo),
  column.number('Amount', 'amount', signedMoney),
];

export function Activity(): ReactNode {
  const [id, setId] = useActivityAccount();
  const list = useList(
    'Transactions',
    ledger.use().filter(({ accountId }) => !id || accountId === id),
    { columns, pageSize: 12, filters: { Category: ({ category }) => category } },
  );
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_23rem]">
      <div className="panel">
        <div className="list-tools pt-5">
          <ListSearch list={list} />
          <Choice
            label="Account"
            value={id}
            options={[
              ['', 'All accounts'],
              ...ACCOUNTS.map((each) => [each.id, each.name] as const),
            ]}
            onChange={setId}
          />
          <ListFilters list={list} />
        </div>
        <Entries label="Transactions" entries={list.shown} />
        <Pager list={list} />
      </div>
      <Panel title="In this list" tools={<ExportButton list={list} />}>
        <div className="mb-5 grid grid-cols-2 gap-3 text-sm">
          <Stat
            label="Money in"
            value={money(sum(list.rows, ({ amount }) => Math.max(amount, 0)))}
          />
          <Stat
            label="Money out"
            value={money(sum(list.rows, ({ amount }) => Math.max(-amount, 0)))}
          />
        </div>
        <Bars
          label="Spending by category"
          format={wholeMoney}
          totals={totalsBy(
            list.rows.filter(isSpending),
            ({ category }) => category,
            ({ amount }) => -amount,
          )}
        />
      </Panel>
    </div>
  );
}
