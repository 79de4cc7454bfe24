import type { ReactNode } from 'react';
import { Chart } from '../../kit/views/chart';
import { Panel } from '../../kit/views/record';
import { METRICS, METRIC_IDS, formatOf, type MetricId, type TestRun } from './metrics';
import { percentile } from './statistics';

const SHARES = { Best: 0, p75: 0.75, p95: 0.95, Worst: 1 };

const roundLabels = (rounds: number): string[] =>
  Array.from({ length: rounds }, (_, index) => String(index + 1));

function Result({
  id,
  values,
  rounds,
}: {
  id: MetricId;
  values: readonly number[];
  rounds: number;
}): ReactNode {
  const { title, about } = METRICS[id];
  const format = formatOf(id);
  function at(share: number): string {
    const value = percentile(id, values, share);
    return value === undefined ? '–' : format(value);
  }
  return (
    <Panel
      title={title}
      tools={
        <p className="text-soft">
          Median <strong className="ms-1 text-lg text-ink tabular-nums">{at(0.5)}</strong>
        </p>
      }
    >
      {values.length > 0 ? (
        <Chart
          label={`${title} by round`}
          className="ms-16 h-28"
          labels={roundLabels(rounds)}
          series={[{ name: title, values }]}
          format={format}
        />
      ) : (
        <p className="grid h-28 place-items-center rounded-lg bg-well px-6 text-center text-soft">
          {about}
        </p>
      )}
      <dl aria-label={`${title} percentiles`} className="mt-2 grid grid-cols-4 gap-2 tabular-nums">
        {Object.entries(SHARES).map(([name, share]) => (
          <div key={name}>
            <dt className="text-xs text-soft">{name}</dt>
            <dd className="font-medium">{at(share)}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

export function Results({ run, rounds }: { run?: TestRun; rounds: number }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4 @3xl:grid-cols-2">
      {METRIC_IDS.map((id) => (
        <Result key={id} id={id} values={run?.samples[id] ?? []} rounds={rounds} />
      ))}
    </div>
  );
}
