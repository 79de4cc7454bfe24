import type { ReactNode } from 'react';
import type { Flag } from '../data/labs';
import type { Vitals } from '../data/chart-record';
import { flagFor, useMeasures, written } from '../data/vitals';

const MARKS: Record<Flag, string> = {
  High: 'H',
  Low: 'L',
  'Critical high': 'HH',
  'Critical low': 'LL',
};

/** A value with the laboratory's letters after it, so that color is never the only sign. */
export function Flagged({ flag, children }: { flag?: Flag; children: ReactNode }): ReactNode {
  if (!flag) return children;
  return (
    <span data-flag={flag} title={flag}>
      {children} <small>{MARKS[flag]}</small>
    </span>
  );
}

export function FlagKey(): ReactNode {
  return (
    <p className="flex gap-3 text-soft">
      <Flagged flag="High">High</Flagged>
      <Flagged flag="Low">Low</Flagged>
      <Flagged flag="Critical high">Critical</Flagged>
    </p>
  );
}

export function VitalsList({
  vitals,
  className,
}: {
  vitals: Vitals;
  className: string;
}): ReactNode {
  return (
    <dl className={className}>
      {useMeasures().map((measure) => {
        const value = vitals[measure.sign];
        return (
          value !== undefined && (
            <div key={measure.sign}>
              <dt className="text-soft">{measure.name}</dt>
              <dd>
                <Flagged flag={flagFor(measure, value)}>
                  {written(measure, value)} {measure.unit}
                </Flagged>
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
