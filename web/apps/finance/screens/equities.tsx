import type { ReactNode } from 'react';
import { alignedCompact, alignedPercent, decimal } from '../../../kit/data/numbers';
import { columnsOf, type Column } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton, ListTools } from '../../../kit/views/list-tools';
import { latestYearOf, type FiscalYear } from '../data/financials';
import { RANGES, returnOver, type Range } from '../data/history';
import { quoteOf } from '../data/quotes';
import { observe, regress } from '../data/regression';
import { MARKET, SECURITIES, type Security } from '../data/securities';
import { Change, Last, Move, Ticker } from '../parts/figures';
import { Screen } from '../parts/screen';

interface Row {
  id: string;
  security: Security;
  year: FiscalYear;
  value: number;
  beta: number;
}

let screened: Row[] | undefined;
const allRows = (): Row[] =>
  (screened ??= SECURITIES.map((security) => ({
    id: security.id,
    security,
    year: latestYearOf(security),
    value: security.shares * security.previousClose,
    beta: regress(observe(security, MARKET, RANGES['1Y'])).beta,
  })));

const column = columnsOf<Row>();
const gain = (range: Range): Column<Row> => ({
  ...column.number(`%${range}`, ({ security }) => returnOver(security, range)),
  cell: ({ security }) => <Change value={returnOver(security, range)} />,
});
const columns: Column<Row>[] = [
  column.text('Ticker', 'id', ({ id }) => <Ticker id={id} />),
  column.text('Name', ({ security }) => security.name),
  column.text('Sector', ({ security }) => security.sector),
  {
    ...column.number('Last', ({ security }) => quoteOf(security).last),
    cell: ({ security }) => <Last of={security} />,
  },
  {
    ...column.number('%1D', ({ security }) => quoteOf(security).move),
    cell: ({ security }) => <Move of={security} />,
  },
  gain('1M'),
  gain('1Y'),
  column.number('Mkt Cap', ({ value }) => value * 1e6, alignedCompact),
  column.number('Revenue', ({ year }) => year.revenue * 1e6, alignedCompact),
  column.number('P/E', ({ value, year }) => value / year.net, decimal),
  column.number('Op Margin', ({ year }) => year.operating / year.revenue, alignedPercent),
  column.number('Div Yld', ({ value, year }) => -year.dividends / value, alignedPercent),
  column.number('Beta', 'beta', decimal),
];

export default function Screener(): ReactNode {
  const list = useList('Equities', allRows(), {
    columns,
    sort: '-Mkt Cap',
    filters: {
      Sector: ({ security }) => security.sector,
      Size: ({ value }) => (value >= 50_000 ? '$50B and over' : 'Under $50B'),
      Beta: ({ beta }) => (beta >= 1 ? '1 and over' : 'Under 1'),
      Today: ({ security }) => (security.move > 0 ? 'Gainers' : 'Losers'),
    },
  });
  return (
    <Screen code="EQS" tools={<ExportButton list={list} />}>
      <div className="panel">
        <ListTools list={list}>
          {list.rows.length} of {list.total} securities match
        </ListTools>
        <Grid list={list} />
      </div>
    </Screen>
  );
}
