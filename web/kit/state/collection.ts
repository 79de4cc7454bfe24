import { slot } from './visitor';

interface Changes<Row> {
  added: Row[];
  /** By id. A removed row's is null. */
  edited: Record<string, Partial<Row> | null>;
}

/** Seeded rows under the visitor's changes. A row holds only what JSON can. */
export interface Collection<Row extends { id: string }> {
  /** For seeding other rows, which must not follow the visitor's changes. */
  seed: readonly Row[];
  findSeed: (id: string | undefined) => Row | undefined;
  /** The list keeps its identity until something changes, and so does an untouched row. */
  use: () => readonly Row[];
  all: () => readonly Row[];
  find: (id: string | undefined) => Row | undefined;
  /** The row goes first, under the next id of the seeded series, such as INV-1043. */
  add: (row: Omit<Row, 'id'>) => Row;
  update: (id: string, change: Partial<Row>) => void;
  remove: (id: string) => void;
  /** Moves what is stored about seeded rows from their former ids to their present ones. */
  renumber: (presentIds: ReadonlyMap<string, string>) => void;
}

function nextId(ids: string[]): string {
  const numbers = ids.map((id) => /\d+$/.exec(id)?.[0] ?? '0');
  const highest = Math.max(0, ...numbers.map(Number));
  const last = ids[numbers.findIndex((digits) => Number(digits) === highest)] ?? '';
  return last.replace(/\d*$/, (digits) => String(highest + 1).padStart(digits.length, '0'));
}

/** Changes are stored by id, so a seeded id must name the same record on every day. */
export function collection<Row extends { id: string }>(
  name: string,
  seed: readonly Row[],
): Collection<Row> {
  const stored = slot<Changes<Row>>('data', name, { added: [], edited: {} });
  const merged = new WeakMap<Changes<Row>, readonly Row[]>();

  function rowsUnder(changes: Changes<Row>): readonly Row[] {
    const rows =
      merged.get(changes) ??
      [...changes.added, ...seed].flatMap((row) => {
        const edit = changes.edited[row.id];
        return edit === null ? [] : edit ? { ...row, ...edit } : row;
      });
    merged.set(changes, rows);
    return rows;
  }
  const all = (): readonly Row[] => rowsUnder(stored.get());
  function edit(id: string, change: Partial<Row> | null): void {
    const { added, edited } = stored.get();
    stored.set({ added, edited: { ...edited, [id]: change && { ...edited[id], ...change } } });
  }

  return {
    use: function useRows() {
      return rowsUnder(stored.use());
    },
    seed,
    findSeed: (id) => seed.find((row) => row.id === id),
    all,
    find: (id) => all().find((row) => row.id === id),
    add(fields) {
      const { added, edited } = stored.get();
      const row = { ...fields, id: nextId([...added, ...seed].map(({ id }) => id)) } as Row;
      stored.set({ added: [row, ...added], edited });
      return row;
    },
    update: edit,
    remove: (id) => edit(id, null),
    renumber(presentIds) {
      const { added, edited } = stored.get();
      const present = (id: string): string =>
        added.some((row) => row.id === id) ? id : (presentIds.get(id) ?? id);
      if (Object.keys(edited).every((id) => present(id) === id)) return;
      const moved = Object.entries(edited).map(([id, change]) => [present(id), change] as const);
      stored.set({ added, edited: Object.fromEntries(moved) });
    },
  };
}
