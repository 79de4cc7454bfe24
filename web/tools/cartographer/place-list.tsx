import type { ReactNode } from 'react';
import { whole } from '../../kit/data/numbers';
import type { Place } from './atlas';
import { Emblem } from './drawing';

const MOST_LISTED = 100;

export type Go = (id: string) => void;

/** Each line leads to its card on the map. */
export function PlaceList({
  title,
  places,
  go,
  note = ({ line }) => line,
}: {
  title: string;
  places: Place[];
  go: Go;
  note?: (place: Place) => string;
}): ReactNode {
  if (places.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className="mb-1 font-semibold">
        {title} <span className="font-normal text-soft">{whole(places.length)}</span>
      </h3>
      {places.slice(0, MOST_LISTED).map((place) => (
        <button
          key={place.id}
          type="button"
          onClick={() => go(place.id)}
          className="flex w-full items-center gap-2 rounded-lg p-1 text-start text-xs hover:bg-well"
        >
          <Emblem place={place} />
          <span className="grid min-w-0 *:truncate">
            <span className="font-medium">{place.title}</span>{' '}
            <span className="text-soft">{note(place)}</span>
          </span>
        </button>
      ))}
      {places.length > MOST_LISTED && (
        <p className="p-1 text-soft">The first {MOST_LISTED}. Search for the rest.</p>
      )}
    </section>
  );
}
