import clsx from 'clsx';
import type { ReactNode } from 'react';

/** As a `score`, what is missing is bad rather than still to come. */
export function Meter({
  label,
  value,
  total,
  score,
}: {
  label: string;
  value: number;
  total: number;
  score?: boolean;
}): ReactNode {
  return (
    <div
      role={score ? 'meter' : 'progressbar'}
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={total}
      className={clsx(
        'h-2 overflow-hidden rounded-full',
        score && total > 0 ? 'bg-danger/25' : 'bg-line',
      )}
    >
      <div
        className={clsx('h-full', score ? 'bg-safe' : 'bg-accent')}
        style={{ width: `${(100 * value) / (total || 1)}%` }}
      />
    </div>
  );
}
