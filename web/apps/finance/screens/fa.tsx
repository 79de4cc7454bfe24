import type { ReactNode } from 'react';
import { alignedPercent, decimal, whole } from '../../../kit/data/numbers';
import { nth } from '../../../kit/data/seeded';
import { useView } from '../../../kit/state/view';
import { Chart } from '../../../kit/views/chart';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { ExportButton } from '../../../kit/views/list-tools';
import { Panel } from '../../../kit/views/record';
import { financialsOf, type FiscalYear } from '../data/financials';
import { useSecurity } from '../data/securities';
import { MenuLine, Screen, Stack } from '../parts/screen';

interface Line {
  id: string;
  of: (year: FiscalYear) => number;
  format: (value: number) => string;
  total?: boolean;
}

const item = (id: string, figure: keyof FiscalYear, format = whole): Line => ({
  id,
  of: (year) => year[figure],
  format,
});
const total = (id: string, figure: keyof FiscalYear): Line => ({
  ...item(id, figure),
  total: true,
});
const ratio = (id: string, part: keyof FiscalYear, base: keyof FiscalYear): Line => ({
  id,
  of: (year) => year[part] / year[base],
  format: alignedPercent,
});

const STATEMENTS = [
  {
    name: 'Income statement',
    lines: [
      total('Revenue', 'revenue'),
      item('- Cost of revenue', 'cost'),
      total('Gross profit', 'gross'),
      item('- Research and development', 'research'),
      item('- Selling and administrative', 'selling'),
      item('- Depreciation', 'depreciation'),
      total('Operating income', 'operating'),
      item('- Interest expense', 'interest'),
      total('Pretax income', 'pretax'),
      item('- Income tax', 'tax'),
      total('Net income', 'net'),
      item('Earnings per share', 'eps', decimal),
    ],
  },
  {
    name: 'Balance sheet',
    lines: [
      item('+ Cash and equivalents', 'cash'),
      item('+ Receivables', 'receivables'),
      item('+ Inventories', 'inventory'),
      item('+ Property and equipment', 'plant'),
      total('Total assets', 'assets'),
      item('+ Payables', 'payables'),
      item('+ Long-term debt', 'debt'),
      total('Total liabilities', 'liabilities'),
      total('Total equity', 'equity'),
      {
        id: 'Liabilities and equity',
        of: ({ liabilities, equity }: FiscalYear) => liabilities + equity,
        format: whole,
        total: true,
      },
    ],
  },
  {
    name: 'Cash flow',
    lines: [
      item('+ Net income', 'net'),
      item('+ Depreciation', 'depreciation'),
      item('+ Change in working capital', 'workingCapital'),
      total('Cash from operations', 'fromOperations'),
      item('+ Capital expenditure', 'capex'),
      item('+ Net borrowing', 'borrowed'),
      item('+ Dividends paid', 'dividends'),
      total('Net change in cash', 'cashChange'),
      total('Cash at year end', 'cash'),
    ],
  },
  {
    name: 'Ratios',
    lines: [
      ratio('Gross margin', 'gross', 'revenue'),
      ratio('Operating margin', 'operating', 'revenue'),
      ratio('Net margin', 'net', 'revenue'),
      ratio('Return on equity', 'net', 'equity'),
      ratio('Return on assets', 'net', 'assets'),
      ratio('Debt to equity', 'debt', 'equity'),
      ratio('Effective tax rate', 'tax', 'pretax'),
    ],
  },
];
const column = columnsOf<Line>();

export default function FinancialAnalysis(): ReactNode {
  const years = financialsOf(useSecurity());
  const [place, setPlace] = useView('statement', 0);
  const [chartedId, setChartedId] = useView('charted', '');
  const { name, lines } = nth(STATEMENTS, place);
  const charted: Line = lines.find(({ id }) => id === chartedId) ?? nth(lines, 0);
  const list = useList<Line>(name, lines, {
    columns: [
      column.open('Item', 'id', ({ id }) => setChartedId(id)),
      ...years.map((year) => ({
        ...column.number(`FY ${year.year}`, ({ of }) => of(year)),
        text: ({ of, format }: Line) => format(of(year)),
      })),
    ],
  });
  return (
    <Screen
      code="FA"
      tools={<ExportButton list={list} />}
      className="lg:grid-cols-[19em_minmax(0,1fr)]"
    >
      <Stack>
        <Panel title="Statements" flush>
          {STATEMENTS.map((each, index) => (
            <MenuLine
              key={each.name}
              line={index + 1}
              current={index === place}
              onClick={() => setPlace(index)}
            >
              {each.name}
            </MenuLine>
          ))}
        </Panel>
        <Panel title="Basis">
          <p className="text-soft">
            Consolidated, in millions of US dollars but for per-share figures. Years end on December
            31. Choose an item to chart it.
          </p>
        </Panel>
      </Stack>
      <Stack>
        <Panel title={name} flush>
          <Grid list={list} rowClass={(line) => line.total && 'subtotal'} />
        </Panel>
        <Panel title={`Trend: ${charted.id.replace(/^[-+] /, '')}`} className="[--bar:#173d24]">
          <Chart
            label="Trend"
            labels={years.map(({ year }) => String(year))}
            series={[{ name: charted.id, values: years.map(charted.of) }]}
            format={charted.format}
            className="h-40"
          />
        </Panel>
      </Stack>
    </Screen>
  );
}
