import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import {
  alignedPercent,
  decimal,
  money,
  share,
  totalsBy,
  whole,
  wholeMoney,
} from '../../../kit/data/numbers';
import type { SensitiveData } from '../../../kit/sensitive/record';
import { SensitiveRecord } from '../../../kit/sensitive/sensitive-record';
import { useView } from '../../../kit/state/view';
import { columnsOf, type Column } from '../../../kit/views/column';
import { Table } from '../../../kit/views/grid';
import { Choice } from '../../../kit/views/list-tools';
import { Panel, Stat } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import { ACCOUNTS, accountOf, preferences, type Account } from '../data/desk';
import { bookOf, executions, type Position } from '../data/orders';
import { quoteOf, useTick } from '../data/quotes';
import { securityOf } from '../data/securities';
import { Change, Last, Move, Ticker, signedWhole } from '../parts/figures';
import { Screen, Stack } from '../parts/screen';

const settlementOf = (account: Account): SensitiveData => ({
  title: 'Settlement instructions',
  fileName: `settlement-${account.id}.csv`,
  fields: [
    { label: 'Client', value: account.name },
    { label: 'Authorized signer', value: account.owner },
    {
      label: 'Social Security number',
      value: account.nationalId,
      secret: true,
      kind: 'nationalId',
    },
    { label: 'Custody account', value: account.custody, secret: true },
    { label: 'IBAN', value: account.iban, secret: true, kind: 'iban' },
    { label: 'Custodian', value: 'Northgale Trust, DVP' },
  ],
});

const valueOf = ({ ticker, quantity }: Position): number =>
  quantity * quoteOf(securityOf(ticker)).last;
const gainOf = (position: Position): number =>
  valueOf(position) - position.quantity * position.cost;
const column = columnsOf<Position>();
const columns: Column<Position>[] = [
  column.text('Ticker', 'ticker', ({ ticker }) => <Ticker id={ticker} to="orders" />),
  column.text('Name', ({ ticker }) => securityOf(ticker).name),
  column.number('Position', 'quantity'),
  column.number('Avg Cost', 'cost', decimal),
  column.actions(({ ticker }) => <Last of={securityOf(ticker)} />, 'Last'),
  column.actions(({ ticker }) => <Move of={securityOf(ticker)} />, '%1D'),
  column.sum('Mkt Value', valueOf),
  {
    ...column.sum('Unrealized', gainOf, signedWhole),
    cell: (row) => <Change value={gainOf(row)} format={signedWhole} />,
  },
];

function Holdings({ accountId }: { accountId: string }): ReactNode {
  useTick();
  const { cash, positions } = bookOf(accountId, executions.use());
  const invested = sum(positions, valueOf);
  const weight = (value: number): string => alignedPercent(share(value, invested + cash));
  return (
    <>
      <div className="panel grid grid-cols-1 gap-2 p-2 sm:grid-cols-2 lg:grid-cols-5">
        <Stat label="Net asset value" value={wholeMoney(invested + cash)} />
        <Stat label="Equities" value={wholeMoney(invested)} />
        <Stat label="Cash" value={money(cash)} />
        <Stat
          label="Unrealized P&L"
          value={<Change value={sum(positions, gainOf)} format={signedWhole} />}
        />
        <Stat label="Holdings" value={whole(positions.length)} />
      </div>
      <div className="grid flex-1 grid-cols-1 gap-1 lg:grid-cols-[minmax(0,5fr)_minmax(0,2fr)]">
        <Panel title="Positions" flush>
          <Table
            name="Positions"
            rows={positions}
            columns={[...columns, column.number('Weight', valueOf, weight)]}
            sort="Ticker"
          />
        </Panel>
        <Stack>
          <Panel title="Allocation" className="[--bar:#173d24]">
            <Bars
              label="Allocation"
              format={weight}
              totals={[
                ...totalsBy(positions, ({ ticker }) => securityOf(ticker).sector, valueOf),
                { label: 'Cash', value: cash },
              ]}
            />
          </Panel>
          <Panel title="Largest holdings" className="[--bar:#173d24] [--series-0:var(--series-1)]">
            <Bars
              label="Largest holdings"
              format={weight}
              totals={totalsBy(positions, ({ ticker }) => ticker, valueOf).slice(0, 5)}
            />
          </Panel>
        </Stack>
      </div>
    </>
  );
}

export default function Portfolio(): ReactNode {
  const [id, setId] = useView('account', preferences.use().accountId);
  return (
    <Screen
      code="PORT"
      tools={
        <Choice
          label="Client account"
          value={id}
          options={ACCOUNTS.map((each) => [each.id, `${each.id} ${each.name}`] as const)}
          onChange={setId}
        />
      }
    >
      <div className="flex min-w-0 flex-col gap-1">
        <SensitiveRecord record={settlementOf(accountOf(id))} />
        <Holdings accountId={id} />
      </div>
    </Screen>
  );
}
