import type { ReactNode } from 'react';
import { dateTime, date, type When } from '../data/dates';

export interface Moment {
  at: When;
  title: ReactNode;
  detail?: ReactNode;
  icon?: ReactNode;
}

/** Newest first. Moments of one minute keep the order that they were given in. */
export function Timeline({
  label,
  moments,
  empty = 'Nothing has happened yet.',
}: {
  label: string;
  moments: readonly Moment[];
  empty?: string;
}): ReactNode {
  if (moments.length === 0) return <p className="empty">{empty}</p>;
  return (
    <ol aria-label={label} className="timeline">
      {moments
        .toSorted((a, b) => b.at.localeCompare(a.at))
        .map(({ at, title, detail, icon }, index) => (
          <li key={index}>
            <span className="timeline-mark">{icon}</span>
            <div className="min-w-0 flex-1">
              <div className="flex flex-wrap justify-between gap-x-3">
                <span className="font-semibold">{title}</span>
                <time dateTime={at} className="text-[0.9em] text-soft">
                  {at.includes('T') ? dateTime(at) : date(at)}
                </time>
              </div>
              {detail && <div className="text-soft">{detail}</div>}
            </div>
          </li>
        ))}
    </ol>
  );
}
