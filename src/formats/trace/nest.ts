import type { Gathered } from './gather';

export interface NameTotal {
  name: string;
  count: number;
  self: number;
  /** A slice inside another of its name adds nothing. */
  total: number;
  /** The slice of this name that took longest. */
  longest: number;
}

interface Open {
  event: number;
  row: number;
  end: number;
  /** Its children have taken the time up to here. */
  covered: number;
}

/** How far down a slice looks for room, when it overlaps others without nesting. */
const MOST_DETOURS = 64;

/** Works out, a thread at a time, what is inside what. */
export class Nesting {
  /** By event. */
  readonly self: Float64Array;
  /** By event: whether it is inside no other. */
  readonly isTop: Uint8Array;
  /** By name. */
  readonly total: Float64Array;
  readonly #openByName: Uint32Array;
  readonly #all: Gathered;
  readonly #origin: number;

  constructor(all: Gathered, origin: number) {
    this.#all = all;
    this.#origin = origin;
    this.self = all.length.slice();
    this.isTop = new Uint8Array(all.length.length);
    this.total = new Float64Array(all.names.length);
    this.#openByName = new Uint32Array(all.names.length);
  }

  #close({ event }: Open): void {
    const name = this.#all.name[event] ?? 0;
    this.#openByName[name] = (this.#openByName[name] ?? 0) - 1;
  }

  /** One thread's slices as rows, from the top. Each row is in order of time. */
  rowsOf(slices: number[]): number[][] {
    const { start: starts, length: lengths, name: names } = this.#all;
    const rows: number[][] = [];
    const rowEnds: number[] = [];
    const stack: Open[] = [];
    slices.sort(
      (a, b) => (starts[a] ?? 0) - (starts[b] ?? 0) || (lengths[b] ?? 0) - (lengths[a] ?? 0),
    );
    for (const event of slices) {
      const start = (starts[event] ?? 0) - this.#origin;
      const length = lengths[event] ?? 0;
      const end = start + length;
      // Tracers round starts and lengths apart, so a child may outlast its parent by a microsecond.
      const slack = Math.min(1, length / 10);
      let parent = stack.at(-1);
      while (parent && (parent.end <= start || parent.end < end - slack)) {
        this.#close(parent);
        stack.pop();
        parent = stack.at(-1);
      }
      if (parent) {
        const taken = Math.max(0, Math.min(end, parent.end) - Math.max(start, parent.covered));
        this.self[parent.event] = Math.max(0, (this.self[parent.event] ?? 0) - taken);
        parent.covered = Math.max(parent.covered, end);
      } else this.isTop[event] = 1;

      const highest = parent ? parent.row + 1 : 0;
      let row = highest;
      while ((rowEnds[row] ?? 0) > start + slack)
        row = row - highest < MOST_DETOURS ? row + 1 : rows.length;
      rowEnds[row] = end;
      (rows[row] ??= []).push(event);

      const name = names[event] ?? 0;
      const open = this.#openByName[name] ?? 0;
      if (open === 0) this.total[name] = (this.total[name] ?? 0) + length;
      this.#openByName[name] = open + 1;
      stack.push({ event, row, end, covered: start });
    }
    for (const open of stack) this.#close(open);
    return rows;
  }
}
