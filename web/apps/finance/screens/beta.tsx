import type { ReactNode } from 'react';
import { numericDate } from '../../../kit/data/dates';
import { useView } from '../../../kit/state/view';
import { columnsOf } from '../../../kit/views/column';
import { Grid } from '../../../kit/views/grid';
import { useList } from '../../../kit/views/list';
import { Choice, ExportButton } from '../../../kit/views/list-tools';
import { Facts, Panel, Tabs } from '../../../kit/views/record';
import { RANGES, type Range } from '../data/history';
import { observe, regress, type Observation } from '../data/regression';
import { INDEXES, MARKET, useSecurity } from '../data/securities';
import { signedPercent } from '../parts/figures';
import { Scatter } from '../parts/scatter';
import { Screen, Stack } from '../parts/screen';

const STRIDES = { Daily: 1, Weekly: 5 };
const column = columnsOf<Observation>();
const columns = [
  column.date('Date', 'day', numericDate),
  column.number('Index', 'x', signedPercent),
  column.number('Security', 'y', signedPercent),
];

export default function Beta(): ReactNode {
  const security = useSecurity();
  const [range, setRange] = useView<Range>('range', '1Y');
  const [period, setPeriod] = useView<keyof typeof STRIDES>('period', 'Daily');
  const [indexId, setIndexId] = useView('index', MARKET.id);
  const index = INDEXES.find(({ id }) => id === indexId) ?? MARKET;
  const points = observe(security, index, RANGES[range], STRIDES[period]);
  const fit = regress(points);
  const list = useList('Returns', points, { columns, pageSize: 11 });
  const figures = {
    'Raw beta': fit.beta,
    'Adjusted beta': (2 * fit.beta + 1) / 3,
    'Alpha (%)': 100 * fit.alpha,
    'R²': fit.rSquared,
    Correlation: fit.correlation,
    'Std dev of error (%)': 100 * fit.residualError,
    'Std error of beta': fit.betaError,
  };
  return (
    <Screen
      code="BETA"
      className="lg:grid-cols-[minmax(0,1fr)_27em]"
      tools={
        <>
          <Choice
            label="Relative index"
            value={index.id}
            options={INDEXES.map(({ id, name }) => [id, name] as const)}
            onChange={setIndexId}
          />
          <Tabs label="Period" options={['Daily', 'Weekly']} value={period} onChange={setPeriod} />
          <Tabs<Range>
            label="Range"
            options={['3M', '6M', '1Y']}
            value={range}
            onChange={setRange}
          />
          <ExportButton list={list} />
        </>
      }
    >
      <Scatter points={points} fit={fit} across={index.name} up={security.id} />
      <Stack>
        <Panel title="Linear regression">
          <Facts
            layout="rows"
            of={{
              ...Object.fromEntries(
                Object.entries(figures).map(([label, value]) => [label, value.toFixed(3)]),
              ),
              Points: points.length,
            }}
          />
        </Panel>
        <Panel title={`${period} returns`} flush>
          <Grid list={list} />
        </Panel>
      </Stack>
    </Screen>
  );
}
