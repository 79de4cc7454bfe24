import { ChevronsDownUp, ChevronsUpDown, Maximize, Minus, Plus } from 'lucide-react';
import {
  useId,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { useNavigate } from 'react-router';
import { unaccented } from '../../../src/core/text';
import { IconButton } from '../../kit/ui/button';
import { SearchBox } from '../../kit/views/list-tools';
import { firstOpen, trailTo, type Atlas, type Place } from './atlas';
import { Drawing, Emblem } from './drawing';
import { PlaceList, type Go } from './place-list';
import { useCamera } from './use-camera';
import { useWalk } from './use-walk';

const ZOOM = 1.3;

interface Props {
  label: string;
  atlas: Atlas;
  /** About how many cards it opens with. */
  firstCards: number;
  tools?: ReactNode;
  /** The height of the map. */
  className: string;
  /** The detail pane, which is an overview while nothing is chosen. */
  children: (place: Place | undefined, go: Go) => ReactNode;
}

export function MapView({
  label,
  atlas,
  firstCards,
  tools,
  className,
  children,
}: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [mapId, chosenId, navigate] = [useId(), useId(), useNavigate()];
  const camera = useCamera(frame);
  const { layout, open, chosen, go, openOnly } = useWalk(atlas, camera, firstCards);
  const [typed, setTyped] = useState('');
  const [found, lit] = useMemo(() => {
    const words = unaccented(typed);
    if (!words) return [];
    const has = (text = ''): boolean => unaccented(text).includes(words);
    const all = [...atlas.places.values()];
    const places = [
      ...new Set([
        ...all.filter(({ title }) => has(title)),
        ...all.filter((each) => has(each.words)),
      ]),
    ];
    return [places, new Set(places.flatMap(({ id }) => trailTo(atlas, id).map((step) => step.id)))];
  }, [atlas, typed]);
  const place = atlas.places.get(chosen ?? '');
  const { x, y, scale } = camera.view;

  function visit(id: string): void {
    setTyped('');
    go(id, true);
    document.getElementById(mapId)?.focus({ preventScroll: true });
  }

  function onClick({ target }: MouseEvent): void {
    const id = (target as Element).closest<HTMLElement>('[data-place]')?.dataset.place;
    if (!id) return;
    setTyped('');
    go(id, !((target as Element).closest('[data-fold]') && open.has(id)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const ids = [...layout.cards.keys()];
    const id = chosen ?? '';
    const to = (next = chosen ?? ids[0]): void => {
      if (next) go(next);
    };
    const below = atlas.children.get(id)?.[0]?.id;
    const keys: Record<string, () => void> = {
      ArrowDown: () => to(ids[ids.indexOf(id) + 1]),
      ArrowUp: () => to(ids[ids.indexOf(id) - 1]),
      ArrowRight: () => (below && !open.has(id) ? go(id, true) : to(below)),
      ArrowLeft: () => (below && open.has(id) ? go(id, false) : to(place?.parent)),
      Home: () => to(ids[0]),
      End: () => to(ids.at(-1)),
      Enter: () => (place?.route ? void navigate(place.route) : place && go(id, !open.has(id))),
      Escape: () => openOnly(open),
      '+': () => camera.zoom(ZOOM),
      '=': () => camera.zoom(ZOOM),
      '-': () => camera.zoom(1 / ZOOM),
      '0': () => camera.fit(layout.bounds),
    };
    const act = keys[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  }

  return (
    <div className="panel overflow-hidden">
      <div className="list-tools">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (found?.[0]) visit(found[0].id);
          }}
        >
          <SearchBox label="Search the map" value={typed} onChange={setTyped} />
        </form>
        {tools}
        <div className="ms-auto flex items-center">
          <IconButton label="Unfold all" onClick={() => openOnly(atlas.children.keys())}>
            <ChevronsUpDown />
          </IconButton>
          <IconButton label="Fold all" onClick={() => openOnly(firstOpen(atlas, 0))}>
            <ChevronsDownUp />
          </IconButton>
          <IconButton label="Zoom out" onClick={() => camera.zoom(1 / ZOOM)}>
            <Minus />
          </IconButton>
          <output aria-label="Zoom" className="w-10 text-center text-soft tabular-nums">
            {Math.round(100 * scale)}%
          </output>
          <IconButton label="Zoom in" onClick={() => camera.zoom(ZOOM)}>
            <Plus />
          </IconButton>
          <IconButton label="Fit the map" onClick={() => camera.fit(layout.bounds)}>
            <Maximize />
          </IconButton>
        </div>
      </div>
      <div className="grid grid-cols-1 border-y @3xl:grid-cols-[minmax(0,1fr)_16rem]">
        <div
          ref={frame}
          id={mapId}
          role="tree"
          dir="ltr"
          aria-label={label}
          aria-activedescendant={place && chosenId}
          tabIndex={0}
          onKeyDown={onKeyDown}
          onClick={onClick}
          {...camera.handlers}
          className={`relative min-h-80 cursor-grab touch-none overflow-clip bg-page -outline-offset-2! select-none active:cursor-grabbing ${className}`}
          style={{
            backgroundImage: 'radial-gradient(var(--line) 1px, transparent 1.5px)',
            backgroundSize: '20px 20px',
            backgroundPosition: `${x}px ${y}px`,
          }}
        >
          <div
            className="absolute origin-top-left"
            style={{
              transform: `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale})`,
            }}
          >
            <Drawing
              atlas={atlas}
              layout={layout}
              open={open}
              chosen={chosen}
              chosenId={chosenId}
              lit={lit}
            />
          </div>
        </div>
        <section
          key={found ? typed : chosen}
          aria-label="Details"
          className={`grid min-h-80 grid-cols-1 content-start gap-3 overflow-y-auto p-3 -outline-offset-2! @max-3xl:border-t @3xl:border-s ${className}`}
        >
          {found?.length === 0 && <p className="empty">Nothing matches.</p>}
          {found && (
            <PlaceList
              title="Found"
              places={found}
              go={visit}
              note={({ parent, line }) =>
                [atlas.places.get(parent ?? '')?.title, line].filter(Boolean).join(' › ')
              }
            />
          )}
          {!found && place && (
            <h2 className="flex items-center gap-2 text-sm font-semibold wrap-anywhere">
              <Emblem place={place} /> {place.title}
            </h2>
          )}
          {!found && children(place, visit)}
        </section>
      </div>
      <p className="px-4 py-2 text-xs text-soft">
        Drag to pan, and scroll to zoom. Keys: arrows move and unfold, Enter opens, + and − zoom, 0
        fits, Esc clears.
      </p>
    </div>
  );
}
