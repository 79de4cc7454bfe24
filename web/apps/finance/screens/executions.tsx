import type { ReactNode } from 'react';
import { compactMoney, decimal, totalsBy } from '../../../kit/data/numbers';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import { Bars } from '../../../kit/views/small-charts';
import { commissionOf, executions, netOf, type Execution } from '../data/orders';
import { Side, Ticker, signed, stamp } from '../parts/figures';
import { Screen, Stack } from '../parts/screen';

const column = columnsOf<Execution>();
const columns = [
  column.text('Exec ID', 'id'),
  column.date('Time', 'at', stamp),
  column.text('Order', 'orderId'),
  column.text('Account', 'accountId'),
  column.text('Side', 'side', ({ side }) => <Side side={side} />),
  column.text('Ticker', 'ticker', ({ ticker }) => <Ticker id={ticker} />),
  column.text('Venue', 'venue'),
  column.sum('Qty', 'quantity'),
  column.number('Price', 'price', decimal),
  column.sum('Comm', commissionOf, decimal),
  column.sum('Net Cash', netOf, signed),
];
const BREAKDOWNS = { venue: 'venue', account: 'accountId', ticker: 'ticker' } as const;

export default function Executions(): ReactNode {
  const list = useList('Executions', executions.use(), {
    columns,
    pageSize: 21,
    filters: {
      Account: ({ accountId }) => accountId,
      Side: ({ side }) => side,
      Venue: ({ venue }) => venue,
    },
  });
  return (
    <Screen
      code="FILL"
      tools={<ExportButton list={list} />}
      className="lg:grid-cols-[minmax(0,1fr)_28em]"
    >
      <div className="panel">
        <ListTools list={list} />
        <Grid list={list} />
      </div>
      <Stack>
        {Object.entries(BREAKDOWNS).map(([name, field]) => (
          <Panel key={name} title={`Value traded by ${name}`}>
            <Bars
              label={`By ${name}`}
              format={compactMoney}
              totals={totalsBy(
                list.rows,
                (fill) => fill[field],
                ({ quantity, price }) => quantity * price,
              )}
            />
          </Panel>
        ))}
      </Stack>
    </Screen>
  );
}
