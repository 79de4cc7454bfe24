import clsx from 'clsx';
import { range } from 'd3-array';
import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';
import { date, plusDays } from '../../../kit/data/dates';
import { Badge } from '../../../kit/ui/badge';
import { clockOf, isRunning, timeLeft, type SafetyCase } from '../data/safety';
import { State } from './page';

export function ClockBadge({ report }: { report: SafetyCase }): ReactNode {
  if (!isRunning(report)) return <State of={report.state} />;
  const clock = clockOf(report);
  return (
    <Badge tone={clock.left <= 3 ? 'danger' : 'caution'}>
      {clock.days}-day · {timeLeft(clock)}
    </Badge>
  );
}

export function ReportingClock({ report }: { report: SafetyCase }): ReactNode {
  const clock = clockOf(report);
  const { days, left } = clock;
  const dated = Number.isFinite(left);
  const tests = { Serious: clock.serious, Related: clock.related, Unexpected: clock.unexpected };
  return (
    <div role="status" aria-label="Reporting clock" className="clock" data-days={days}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <Timer className="size-7" />
        <p className="flex-1 basis-48">
          <strong className="block text-lg leading-tight font-medium">
            {days ? `${days}-day expedited report` : 'No expedited report'}
          </strong>
          {!days && 'Goes in the annual safety report. Expediting takes all three tests.'}
          {days > 0 &&
            dated &&
            `SUSAR, due ${date(plusDays(report.aware, days))} · ${report.state === 'Submitted' ? 'Submitted' : timeLeft(clock)}`}
        </p>
        <div className="flex flex-wrap gap-1.5">
          {Object.entries(tests).map(([name, met]) => (
            <Badge key={name} tone={met ? 'danger' : 'plain'}>
              {name}: {met ? 'yes' : 'no'}
            </Badge>
          ))}
        </div>
      </div>
      {days > 0 && dated && (
        <div aria-hidden className="mt-2 flex gap-0.5 text-center text-[10px]">
          {range(days + 1).map((number) => (
            <span
              key={number}
              className={clsx('flex-1', number <= days - left ? 'bg-ink text-card' : 'bg-line')}
            >
              {number}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
