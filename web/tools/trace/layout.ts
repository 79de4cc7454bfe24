import { bisector } from 'd3-array';
import type { Thread } from '../../../src/formats/trace/read';

export const ROW = 18;
export const HEADING = 24;
const GAP = 4;

/** A thread's place in the chart: its heading, then its rows. */
export interface Band {
  thread: Thread;
  top: number;
  rows: number;
  bottom: number;
}

/** A folded thread keeps its top row. */
export function bandsOf(threads: Thread[], folded: ReadonlySet<Thread>): Band[] {
  let reached = 0;
  return threads.map((thread) => {
    const [top, rows] = [reached, folded.has(thread) ? 1 : thread.rows.length - 1];
    reached += HEADING + rows * ROW + GAP;
    return { thread, top, rows, bottom: reached };
  });
}

const [byTop, byBottom] = [
  bisector(({ top }: Band) => top),
  bisector(({ bottom }: Band) => bottom),
];

export const bandsBetween = (bands: Band[], top: number, bottom: number): Band[] =>
  bands.slice(byBottom.right(bands, top), byTop.right(bands, bottom));

export const topOfRow = ({ top }: Band, row: number): number => top + HEADING + row * ROW;
export const rowAt = ({ top }: Band, y: number): number => Math.floor((y - top - HEADING) / ROW);
export const slicesOfRow = ({ thread: { rows } }: Band, row: number): [number, number] => [
  rows[row] ?? 0,
  rows[row + 1] ?? 0,
];
