import clsx from 'clsx';
import type { ReactNode } from 'react';
import { nth } from '../../../kit/data/seeded';
import { CRITERIA, RATINGS, UNRATED, ratingPoints } from '../data/rubric';

/** With `onRate` its ratings are buttons. */
export function Rubric({
  points,
  ratings = [],
  onRate,
}: {
  points: number;
  ratings?: readonly number[];
  onRate?: (criterion: number, rating: number) => void;
}): ReactNode {
  return (
    <div className="border border-b-0">
      {CRITERIA.map(({ name, notes }, criterion) => {
        const given = ratings[criterion] ?? UNRATED;
        return (
          <div key={name} role="group" aria-label={name} className="border-b">
            <p className="flex justify-between bg-well px-2.5 py-0.5 font-bold">
              {name}
              <span className="tabular-nums">
                {onRate && `${given === UNRATED ? '–' : ratingPoints(points, criterion, given)} / `}
                {ratingPoints(points, criterion, 0)} pts
              </span>
            </p>
            <div className="grid grid-cols-2 sm:grid-cols-4">
              {RATINGS.map(([title], rating) => {
                const look = clsx(
                  'grid content-start border-t px-2.5 py-1.5 text-start text-xs not-first:border-s',
                  rating === given && 'bg-safe/10 shadow-[inset_0_-3px_var(--safe)]',
                );
                const text = (
                  <>
                    <strong>
                      {ratingPoints(points, criterion, rating)} · {title}
                    </strong>
                    <span className="text-soft">{nth(notes, rating)}</span>
                  </>
                );
                return onRate ? (
                  <button
                    key={title}
                    type="button"
                    aria-label={`${name}: ${title}`}
                    aria-pressed={rating === given}
                    className={clsx(look, 'min-h-15 -outline-offset-2! hover:bg-safe/5')}
                    onClick={() => onRate(criterion, rating)}
                  >
                    {text}
                  </button>
                ) : (
                  <p key={title} className={look}>
                    {text}
                  </p>
                );
              })}
            </div>
          </div>
        );
      })}
    </div>
  );
}
