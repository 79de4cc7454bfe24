import { max, min, sum } from 'd3-array';
import { count } from '../../core/text';
import { CUT_OFF_NOTE, type Capture } from '../capture';
import { listIn, objectIn } from '../loose';
import { gather, type Gathered, type GatheredThread, type Screenshot } from './gather';
import { Nesting, type NameTotal } from './nest';

export const LONG_TASK = 50_000;
const ACTIVITY_STEPS = 300;

/** A slice is a place in these arrays. They are in order of thread, then row, then time. */
export interface Slices {
  start: Float64Array;
  end: Float64Array;
  self: Float64Array;
  /** A place in `names`. */
  name: Uint32Array;
  /** 1 for a long task. */
  long: Uint8Array;
}

export interface Thread {
  process: string;
  name: string;
  /** The first slice of each row, and then one past its last slice. */
  rows: number[];
}

/** Times are in microseconds, from the first slice or screenshot. */
export interface Trace {
  events: number;
  /** The slices that have both ends in the file. */
  finished: number;
  /** Instant, async, flow, counter and sample events, which are not drawn. */
  otherKinds: number;
  length: number;
  names: string[];
  slices: Slices;
  threads: Thread[];
  /** Most self time first. */
  totals: NameTotal[];
  /** Longest first. */
  longTasks: number[];
  /** How many threads are busy, on average, in each equal step of the length. */
  activity: number[];
  screenshots: Screenshot[];
  notes: string[];
}

/** By slice: the events that it was made from. */
export interface Sources {
  events: unknown[];
  opener: Uint32Array;
  closer: Int32Array;
}

/** A browser has dozens of threads that do next to nothing, so the fullest come first. */
function threadsInOrder({ processes }: Gathered): (GatheredThread & { process: string })[] {
  return processes
    .map((process) => ({
      ...process,
      size: sum(process.threads.values(), ({ slices }) => slices.length),
    }))
    .sort((a, b) => b.size - a.size)
    .flatMap(({ id, name, labels, threads }) =>
      [...threads.values()]
        .filter(({ slices }) => slices.length > 0)
        .sort((a, b) => a.sortIndex - b.sortIndex || b.slices.length - a.slices.length)
        .map((thread) => ({
          ...thread,
          name: thread.name || `Thread ${thread.id}`.trim(),
          process: `${name || 'Process'}${id && ` ${id}`}${labels && ` (${labels})`}`,
        })),
    );
}

function addActivity(activity: number[], from: number, to: number): void {
  for (let step = Math.floor(from); step < Math.min(to, ACTIVITY_STEPS); step += 1)
    activity[step] = (activity[step] ?? 0) + Math.min(to, step + 1) - Math.max(from, step);
}

function totalsOf(
  names: string[],
  { start, end, self, name }: Slices,
  total: Float64Array,
): NameTotal[] {
  const totals = names.map((text, index) => ({
    name: text,
    count: 0,
    self: 0,
    total: total[index] ?? 0,
    longest: 0,
  }));
  const lengthOf = (slice: number): number => (end[slice] ?? 0) - (start[slice] ?? 0);
  for (let slice = 0; slice < name.length; slice += 1) {
    const each = totals[name[slice] ?? 0];
    if (!each) continue;
    if (each.count === 0 || lengthOf(slice) > lengthOf(each.longest)) each.longest = slice;
    each.count += 1;
    each.self += self[slice] ?? 0;
  }
  return totals.sort((a, b) => b.self - a.self);
}

function notesOn(
  { odd, withoutLength, strayEnds, unfinished }: Gathered['counts'],
  truncated: boolean,
): string[] {
  return [
    truncated && CUT_OFF_NOTE,
    odd > 0 && `Left out, for want of a phase or a time: ${count(odd, 'item')}.`,
    withoutLength > 0 && `Left out, for want of a duration: ${count(withoutLength, 'event')}.`,
    strayEnds > 0 && `Ignored, since nothing had begun: ${count(strayEnds, 'end event')}.`,
    unfinished > 0 &&
      `Drawn as far as the thread's last slice, for want of an end: ${count(unfinished, 'slice')}.`,
  ].filter((note) => note !== false);
}

export function readTrace({ json, truncated }: Capture): { trace: Trace; sources: Sources } {
  const events = listIn(Array.isArray(json) ? json : objectIn(json).traceEvents);
  const all = gather(events);
  const gathered = threadsInOrder(all);
  const shots = all.screenshots.sort((a, b) => a.at - b.at);
  const origin =
    min(
      [shots[0]?.at, min(gathered, ({ slices }) => min(slices, (event) => all.start[event]))],
      (at) => at,
    ) ?? 0;
  // An epoch's microseconds leave no room for fractions, so the origin goes before a length is added.
  const endOf = (event: number): number =>
    (all.start[event] ?? 0) - origin + (all.length[event] ?? 0);
  const length = Math.max(
    (shots.at(-1)?.at ?? origin) - origin,
    max(gathered, ({ slices }) => max(slices, endOf)) ?? 0,
  );

  const size = sum(gathered, ({ slices }) => slices.length);
  const slices: Slices = {
    start: new Float64Array(size),
    end: new Float64Array(size),
    self: new Float64Array(size),
    name: new Uint32Array(size),
    long: new Uint8Array(size),
  };
  const sources = { events, opener: new Uint32Array(size), closer: new Int32Array(size) };
  const nesting = new Nesting(all, origin);
  const longTasks: number[] = [];
  const activity = Array.from({ length: ACTIVITY_STEPS }, () => 0);
  const step = (length || 1) / ACTIVITY_STEPS;
  let next = 0;

  function place(event: number): void {
    const slice = next++;
    const start = (slices.start[slice] = (all.start[event] ?? 0) - origin);
    const end = (slices.end[slice] = endOf(event));
    slices.self[slice] = nesting.self[event] ?? 0;
    slices.name[slice] = all.name[event] ?? 0;
    sources.opener[slice] = event;
    sources.closer[slice] = all.closer[event] ?? 0;
    if (!nesting.isTop[event]) return;
    addActivity(activity, start / step, end / step);
    if ((all.length[event] ?? 0) < LONG_TASK) return;
    slices.long[slice] = 1;
    longTasks.push(slice);
  }
  const threads = gathered.map(({ process, name, slices: own }): Thread => {
    const rows = [next];
    for (const row of nesting.rowsOf(own)) {
      row.forEach(place);
      rows.push(next);
    }
    return { process, name, rows };
  });

  const trace = {
    events: events.length,
    finished: size - all.counts.unfinished,
    otherKinds: all.counts.otherKinds,
    length,
    names: all.names,
    slices,
    threads,
    totals: totalsOf(all.names, slices, nesting.total),
    longTasks: longTasks.sort(
      (a, b) =>
        (all.length[sources.opener[b] ?? 0] ?? 0) - (all.length[sources.opener[a] ?? 0] ?? 0),
    ),
    activity,
    screenshots: shots.map(({ at, picture }) => ({ at: at - origin, picture })),
    notes: notesOn(all.counts, truncated),
  };
  return { trace, sources };
}
