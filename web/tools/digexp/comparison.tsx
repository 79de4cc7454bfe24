import { useState, type ReactNode } from 'react';
import { Chart } from '../../kit/views/chart';
import { columnsOf } from '../../kit/views/column';
import { Table } from '../../kit/views/grid';
import { Choice } from '../../kit/views/list-tools';
import { Panel } from '../../kit/views/record';
import { METRICS, METRIC_IDS, formatOf, type MetricId, type TestRun } from './metrics';
import { FEWEST_SAMPLES, compare, percentile, type Difference } from './statistics';

const CHANGE = new Intl.NumberFormat('en', { style: 'percent', signDisplay: 'exceptZero' });
const PERCENTILES = [5, 15, 25, 35, 50, 65, 75, 85, 95];
const column = columnsOf<Difference>();
const COLUMNS = [
  column.text('Test', ({ id }) => METRICS[id].title),
  column.actions(({ id, before }) => formatOf(id)(before), 'Baseline'),
  column.actions(({ id, after }) => formatOf(id)(after), 'Other'),
  column.number('Change', 'change', (change) => CHANGE.format(change)),
  column.status('Reading', 'reading', {
    Faster: 'safe',
    Slower: 'danger',
    'Too few rounds': 'caution',
    'Sizes differ': 'caution',
  }),
];

export function Comparison({ runs }: { runs: readonly TestRun[] }): ReactNode {
  const [chosen, setChosen] = useState({ baseline: '', other: '' });
  const [metric, setMetric] = useState<MetricId>('latency');
  const baseline = runs.find(({ name }) => name === chosen.baseline) ?? runs.at(-2);
  const others = runs.filter((run) => run !== baseline);
  const other = others.find(({ name }) => name === chosen.other) ?? others.at(-1);
  if (!baseline || !other) return null;
  return (
    <Panel
      flush
      title="Comparison"
      tools={
        <div className="flex max-w-full flex-wrap items-center gap-2 *:max-w-56">
          Baseline{' '}
          <Choice
            label="Baseline run"
            value={baseline.name}
            options={runs.map(({ name }) => name)}
            onChange={(name) => setChosen({ ...chosen, baseline: name })}
          />
          Other
          <Choice
            label="Other run"
            value={other.name}
            options={others.map(({ name }) => name)}
            onChange={(name) => setChosen({ ...chosen, other: name })}
          />
        </div>
      }
    >
      <div className="grid grid-cols-1 border-t @4xl:grid-cols-2">
        <div className="@4xl:border-e">
          <Table
            name="Medians"
            rows={METRIC_IDS.map((id) => compare(id, baseline, other))}
            columns={COLUMNS}
          />
          <p className="border-t px-4 py-3 text-soft">
            Medians. A difference counts when a rank test finds it at the 1% level, and it is at
            least 10% and, for a time, 1 ms. Each run needs {FEWEST_SAMPLES} rounds. A busy machine
            makes a difference too, so repeat a run before you blame the set-up.
            {baseline.server !== other.server &&
              ` These runs were against different addresses: ${baseline.server} and ${other.server}.`}
          </p>
        </div>
        <div className="grid grid-cols-1 gap-3 p-4 wrap-anywhere">
          <div>
            <Choice
              label="Test to chart"
              value={metric}
              options={METRIC_IDS.map((id) => [id, METRICS[id].title] as const)}
              onChange={setMetric}
            />
          </div>
          <Chart
            label={`${METRICS[metric].title} of both runs by percentile`}
            className="ms-16 h-40"
            format={formatOf(metric)}
            labels={PERCENTILES.map((each) => `p${each}`)}
            series={[baseline, other].map(({ name, samples }) => ({
              name,
              as: 'line',
              values: PERCENTILES.map(
                (each) => percentile(metric, samples[metric], each / 100) ?? 0,
              ),
            }))}
          />
        </div>
      </div>
    </Panel>
  );
}
