import { bisectRight, bisector } from 'd3-array';
import type { Slices, Thread, Trace } from './read';

export interface Slice {
  name: string;
  start: number;
  total: number;
  self: number;
  long: boolean;
  thread: Thread;
  row: number;
}

const byFirstSlice = bisector(({ rows }: Thread) => rows[0] ?? 0);

export function sliceIn({ slices, names, threads }: Trace, slice: number): Slice {
  const thread = threads[byFirstSlice.right(threads, slice) - 1];
  const start = slices.start[slice];
  if (!thread || start === undefined) throw new RangeError(`There is no slice ${slice}`);
  return {
    name: names[slices.name[slice] ?? 0] ?? '',
    start,
    total: (slices.end[slice] ?? 0) - start,
    self: slices.self[slice] ?? 0,
    long: slices.long[slice] === 1,
    thread,
    row: bisectRight(thread.rows, slice) - 1,
  };
}

/**
 * Visits what can be seen of a row between two times. Slices that end within `grain` of one's start
 * come with it as one run, so the work follows from the width of the chart, whatever the row holds.
 */
export function visitRow(
  { start, end }: Slices,
  [first, after]: [number, number],
  { from, to, grain }: { from: number; to: number; grain: number },
  visit: (first: number, after: number) => void,
): void {
  let slice = bisectRight(end, from - grain, first, after);
  while (slice < after && (start[slice] ?? 0) <= to) {
    const next = bisectRight(end, (start[slice] ?? 0) + grain, slice + 1, after);
    visit(slice, next);
    slice = next;
  }
}

/** The slice at a time in a row, or else one within `reach` of it. */
export function sliceAt(
  { start, end }: Slices,
  [first, after]: [number, number],
  time: number,
  reach: number,
): number | undefined {
  const next = bisectRight(end, time, first, after);
  const ahead = next < after ? (start[next] ?? 0) - time : Infinity;
  const behind = next > first ? time - (end[next - 1] ?? 0) : Infinity;
  if (Math.min(ahead, behind) > reach) return undefined;
  return ahead <= behind ? next : next - 1;
}
