import { group } from 'd3-array';

/** One card of a map. */
export interface Place {
  id: string;
  parent?: string;
  title: string;
  /** The card's second line. */
  line: string;
  /** More words that a search finds it by. */
  words?: string;
  kind: 'portal' | 'group' | 'app' | 'tool' | 'lab' | 'screen' | 'first' | 'third';
  hue: number;
  route?: string;
  /** From 0 to 1, drawn as a bar. */
  weight?: number;
  alarm?: string;
}

export interface Atlas {
  places: Map<string, Place>;
  /** The roots are under `undefined`. */
  children: Map<string | undefined, Place[]>;
  /** The links that the tree does not show. */
  crossings: [from: string, to: string][];
}

export const atlasOf = (places: Place[], crossings: Atlas['crossings'] = []): Atlas => ({
  places: new Map(places.map((place) => [place.id, place])),
  children: group(places, ({ parent }) => parent),
  crossings,
});

/** From the root down to the place itself. */
export function trailTo({ places }: Atlas, id?: string): Place[] {
  const trail: Place[] = [];
  for (let place = places.get(id ?? ''); place; place = places.get(place.parent ?? ''))
    trail.push(place);
  return trail.reverse();
}

/** What is open at first: the roots and only children, then whatever keeps the map to `most` cards. */
export function firstOpen({ children }: Atlas, most: number): Set<string> {
  const [open, shown] = [new Set<string>(), [...(children.get(undefined) ?? [])]];
  for (const { id, parent } of shown) {
    const below = children.get(id) ?? [];
    const isTrunk = !parent || children.get(parent)?.length === 1;
    if (below.length === 0 || (!isTrunk && shown.length + below.length > most)) continue;
    open.add(id);
    for (const child of below) shown.push(child);
  }
  return open;
}
