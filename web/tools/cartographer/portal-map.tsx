import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { LABS } from '../../../src/catalog/labs';
import { count } from '../../../src/core/text';
import { buttonClass } from '../../kit/ui/button';
import { trailTo, type Place } from './atlas';
import { MapView } from './map-view';
import { PlaceList, type Go } from './place-list';
import { PORTAL } from './portal-atlas';

const HOLDS: Partial<Record<Place['kind'], string>> = { group: 'Tiles', app: 'Screens' };
const counted = (kind: Place['kind']): string =>
  count([...PORTAL.places.values()].filter((place) => place.kind === kind).length, kind);
// One lab has two tiles.
const TOTALS = [counted('app'), counted('screen'), count(LABS.length, 'lab'), counted('tool')].join(
  ', ',
);

function Detail({
  place: { id, kind, parent, words, line, route },
  go,
}: {
  place: Place;
  go: Go;
}): ReactNode {
  const below = PORTAL.children.get(id) ?? [];
  return (
    <>
      {parent && (
        <p className="text-xs text-soft">
          {trailTo(PORTAL, parent).map((step, index) => (
            <span key={step.id}>
              {index > 0 && ' › '}
              <button type="button" className="link" onClick={() => go(step.id)}>
                {step.title}
              </button>
            </span>
          ))}
        </p>
      )}
      {kind === 'screen' ? (
        <code className="text-xs wrap-anywhere">{line}</code>
      ) : (
        <p>{words ?? TOTALS}</p>
      )}
      {route && (
        <Link to={route} className={buttonClass('primary')}>
          Open the page <ArrowRight />
        </Link>
      )}
      {!route && kind !== 'group' && (
        <p className="text-soft">
          {kind === 'screen'
            ? 'It shows one record. Open it from a list in the app.'
            : 'It has no page yet.'}
        </p>
      )}
      <PlaceList title={HOLDS[kind] ?? 'Groups'} places={below} go={go} />
    </>
  );
}

export function PortalMap(): ReactNode {
  const groups = PORTAL.children.get('portal') ?? [];
  return (
    <MapView
      label="Map of the portal"
      atlas={PORTAL}
      firstCards={1 + groups.length + (PORTAL.children.get('demo-time')?.length ?? 0)}
      className="h-[calc(100dvh-20.5rem)]"
    >
      {(place, go) =>
        place ? (
          <Detail place={place} go={go} />
        ) : (
          <>
            <h2 className="text-sm font-semibold">Everything in the portal</h2>
            <p className="text-xs text-soft">{TOTALS}</p>
            <PlaceList title="Groups" places={groups} go={go} note={({ words = '' }) => words} />
          </>
        )
      }
    </MapView>
  );
}
