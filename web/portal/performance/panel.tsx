import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type BadgeTone } from '../../kit/ui/badge';
import { Button } from '../../kit/ui/button';
import { gradeOf, readTimings, type Grade, type Metrics } from './timings';

const TONES: Record<Grade, BadgeTone> = {
  excellent: 'safe',
  good: 'safe',
  fair: 'caution',
  poor: 'danger',
};

function download(): void {
  const timings = readTimings();
  Object.assign(document.createElement('a'), {
    href: `data:application/json,${encodeURIComponent(JSON.stringify(timings, null, 2))}`,
    download: `performance-${timings.timestamp}.json`,
  }).click();
}

export default function PerformancePanel(): ReactNode {
  const { t } = useTranslation();
  const [{ metrics, resourceTimings }] = useState(readTimings);
  const grade = metrics.totalLoadTime ? gradeOf(metrics.totalLoadTime) : undefined;
  const longest = Math.max(1, ...Object.values(metrics).map((ms) => ms ?? 0));
  return (
    <div className="grid max-h-[calc(100dvh-8rem)] w-72 grid-cols-1 gap-3 overflow-y-auto rounded-xl border bg-card p-4 text-xs shadow-2xl">
      <div className="flex items-center justify-between">
        <h2 className="text-sm font-semibold">{t('performance.pageLoad')}</h2>
        {grade && <Badge tone={TONES[grade]}>{t(`performance.grades.${grade}`)}</Badge>}
      </div>
      <dl className="grid gap-1.5">
        {Object.entries(metrics).map(([name, ms]) => (
          <div
            key={name}
            className="flex justify-between gap-3 bg-linear-to-r from-accent to-accent bg-bottom-left bg-no-repeat pb-1 rtl:bg-bottom-right"
            style={{ backgroundSize: `${((ms ?? 0) / longest) * 100}% 2px` }}
          >
            <dt className="text-soft">{t(`performance.metrics.${name as keyof Metrics}`)}</dt>
            <dd dir="ltr" className="whitespace-nowrap tabular-nums">
              {ms === undefined ? '–' : `${Math.round(ms)} ms`}
            </dd>
          </div>
        ))}
      </dl>
      <details>
        <summary className="cursor-pointer font-medium">{t('performance.resources')}</summary>
        <ul dir="ltr" className="mt-1.5 grid grid-cols-1 gap-1 text-soft tabular-nums">
          {resourceTimings.map(({ name, duration, size }, index) => (
            <li key={index} className="flex gap-2 whitespace-nowrap">
              <span className="flex-1 truncate">{name.split('/').at(-1)}</span>
              {size.toFixed(1)} KB · {Math.round(duration)} ms
            </li>
          ))}
        </ul>
      </details>
      <Button onClick={download}>
        <Download /> {t('performance.export')}
      </Button>
    </div>
  );
}
