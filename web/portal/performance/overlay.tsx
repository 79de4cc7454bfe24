import { Download, Gauge } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../kit/ui/button';
import { downloadTimings } from './export';
import { METRIC_NAMES, gradeOf, perfHidden, readMetrics, type Metrics } from './timings';

export function PerformanceOverlay(): ReactNode {
  const [metrics, setMetrics] = useState<Metrics>();
  if (perfHidden.use()) return null;
  return (
    <aside
      aria-label="Page timings"
      className="fixed end-3 bottom-3 z-30 grid justify-items-end gap-2 on-show:hidden print:hidden"
    >
      {metrics && (
        <dl className="grid w-68 grid-cols-[1fr_auto] gap-y-1.5 rounded-xl border bg-card p-4 text-[13px] shadow-lg">
          <dt className="font-semibold">Page load</dt>
          <dd className="text-end font-semibold">
            {metrics.totalLoadTime ? gradeOf(metrics.totalLoadTime) : '–'}
          </dd>
          {Object.entries(METRIC_NAMES).map(([key, name]) => {
            const ms = metrics[key as keyof Metrics];
            return (
              <div key={key} className="contents">
                <dt className="text-soft">{name}</dt>
                <dd className="text-end tabular-nums">
                  {ms === undefined ? '–' : `${Math.round(ms)} ms`}
                </dd>
              </div>
            );
          })}
        </dl>
      )}
      {metrics && (
        <Button onClick={() => downloadTimings(metrics)}>
          <Download /> Export
        </Button>
      )}
      <Button
        aria-label="Performance"
        aria-expanded={Boolean(metrics)}
        onClick={() => setMetrics(metrics ? undefined : readMetrics())}
      >
        <Gauge />
      </Button>
    </aside>
  );
}
