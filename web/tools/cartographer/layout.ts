import { max, sum } from 'd3-array';
import type { Atlas, Place } from './atlas';

export const CARD = { width: 224, height: 38 };
const [GAP, PADDING, LANE] = [4, 8, 48];
/** More childless siblings than this share a frame, in several columns. */
const MOST_IN_A_ROW = 16;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
export interface Card extends Box {
  place: Place;
  level: number;
}
export interface Layout {
  /** Level by level, and from the top. */
  cards: Map<string, Card>;
  frames: Box[];
  /** `bend` is where the parent's column ends, and `places` are those that the line leads to. */
  lines: { from: Card; bend: number; to: Box; places: Place[] }[];
  bounds: Box;
}

/** A card, or a frame of cards. */
interface Item extends Box {
  places: Place[];
  rows: number;
  parent?: Card;
}

function itemOf(places: Place[], parent?: Card): Item {
  const columns = Math.ceil(Math.sqrt(places.length / 6));
  const [rows, edge] = [Math.ceil(places.length / columns), places.length > 1 ? 2 * PADDING : 0];
  const height = rows * (CARD.height + GAP) - GAP + edge;
  const middle = parent ? parent.y + CARD.height / 2 : 0;
  return {
    places,
    rows,
    parent,
    height,
    x: 0,
    y: middle - height / 2,
    width: columns * (CARD.width + GAP) - GAP + edge,
  };
}

function itemsUnder({ children }: Atlas, parent?: Card): Item[] {
  const all = children.get(parent?.place.id) ?? [];
  const leaves = all.filter(({ id }) => !children.has(id));
  return leaves.length > MOST_IN_A_ROW
    ? [
        ...all.filter(({ id }) => children.has(id)).map((place) => itemOf([place], parent)),
        itemOf(leaves, parent),
      ]
    : all.map((place) => itemOf([place], parent));
}

/** Moves a column's items apart by the least, in their order: those that collide move as one run. */
function spread(items: Item[], room: number, gap: number): void {
  const runs: { total: number; size: number }[] = [];
  let above = 0;
  for (const item of items) {
    const run = { total: item.y - above, size: 1 };
    for (
      let last = runs.at(-1);
      last && last.total / last.size > run.total / run.size;
      last = runs.at(-1)
    ) {
      run.total += last.total;
      run.size += last.size;
      runs.pop();
    }
    runs.push(run);
    item.y = above;
    above += item.height + gap;
  }
  let next = 0;
  for (const { total, size } of runs) {
    const shift = Math.round(Math.max(-room / 2, Math.min(room / 2 - above + gap, total / size)));
    for (const item of items.slice(next, (next += size))) item.y += shift;
  }
}

/** A tree from left to right, one column a level. Nothing overlaps, and no two of its lines cross. */
export function layOut(atlas: Atlas, open: ReadonlySet<string>): Layout {
  const cards = new Map<string, Card>();
  const frames: Box[] = [];
  const lines: Layout['lines'] = [];
  let [items, x, room] = [itemsUnder(atlas), 0, 0];
  // A small map has the space to spread out.
  const gap = Math.max(GAP, Math.min(64, Math.floor(900 / atlas.places.size) - CARD.height));
  for (let level = 1; items.length > 0; level += 1) {
    room = Math.max(room, sum(items, ({ height }) => height + gap) - gap);
    spread(items, room, gap);
    const column: Card[] = [];
    for (const item of items) {
      const { places, rows, parent } = Object.assign(item, { x });
      const inset = places.length > 1 ? PADDING : 0;
      if (inset) frames.push(item);
      if (parent) lines.push({ from: parent, bend: x - LANE, to: item, places });
      for (const [index, place] of places.entries())
        column.push({
          ...CARD,
          place,
          level,
          x: x + inset + Math.floor(index / rows) * (CARD.width + GAP),
          y: item.y + inset + (index % rows) * (CARD.height + GAP),
        });
    }
    for (const card of column) cards.set(card.place.id, card);
    x += (max(items, ({ width }) => width) ?? 0) + LANE;
    items = column.flatMap((card) => (open.has(card.place.id) ? itemsUnder(atlas, card) : []));
  }
  return {
    cards,
    frames,
    lines,
    bounds: { x: 0, y: -room / 2, width: Math.max(0, x - LANE), height: room },
  };
}
