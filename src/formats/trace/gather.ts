import { numberIn, objectIn, textIn, type Loose } from '../loose';

export interface Process {
  id: string;
  name: string;
  labels: string;
  threads: Map<string, GatheredThread>;
}

export interface GatheredThread {
  id: string;
  name: string;
  sortIndex: number;
  /** The events that begin a slice. */
  slices: number[];
  /** Its `B` and `E` events. */
  edges: number[];
}

export interface Screenshot {
  at: number;
  /** A `data:` URL. */
  picture: string;
}

/** Each array has a place for every event, which is filled in for those that begin a slice. */
export interface Gathered {
  processes: Process[];
  names: string[];
  name: Uint32Array;
  start: Float64Array;
  length: Float64Array;
  /** The event that ends it: itself for an `X`, and NO_END for a `B` that has no `E`. */
  closer: Int32Array;
  screenshots: Screenshot[];
  counts: Record<'odd' | 'withoutLength' | 'strayEnds' | 'unfinished' | 'otherKinds', number>;
}

export const NO_END = -1;
const LONGEST_NAME = 500;
/** By their first bytes, in base64. */
const PICTURES = Object.entries({ '/9j/': 'jpeg', iVBOR: 'png', UklGR: 'webp' });

/** Times beyond this are no clock's, and their sums would overflow. */
function timeIn(value: unknown): number | undefined {
  const time = numberIn(value);
  return time !== undefined && Math.abs(time) < 1e20 ? time : undefined;
}

function pictureIn(event: Loose): string | undefined {
  const data = textIn(objectIn(event.args).snapshot);
  const type = PICTURES.find(([magic]) => data.startsWith(magic))?.[1];
  return type && `data:image/${type};base64,${data}`;
}

function describe({ name, args }: Loose, process: Process, thread: GatheredThread): void {
  const values = objectIn(args);
  const text = textIn(values.name ?? values.labels).slice(0, LONGEST_NAME);
  if (name === 'process_name') process.name = text;
  else if (name === 'process_labels') process.labels = text;
  else if (name === 'thread_name') thread.name = text;
  else if (name === 'thread_sort_index') thread.sortIndex = numberIn(values.sort_index) ?? 0;
}

/** In order of time, an `E` ends the latest open `B`, whatever their names. */
function pairEdges({ edges, slices }: GatheredThread, events: unknown[], all: Gathered): void {
  const { start, length, closer, counts } = all;
  const open: number[] = [];
  for (const edge of edges.sort((a, b) => (start[a] ?? 0) - (start[b] ?? 0))) {
    if (objectIn(events[edge]).ph === 'B') {
      open.push(edge);
      slices.push(edge);
      continue;
    }
    const begin = open.pop();
    if (begin === undefined) counts.strayEnds += 1;
    else {
      closer[begin] = edge;
      length[begin] = (start[edge] ?? 0) - (start[begin] ?? 0);
    }
  }
  if (open.length === 0) return;
  const last = slices.reduce(
    (most, each) => Math.max(most, (start[each] ?? 0) + (length[each] ?? 0)),
    -Infinity,
  );
  for (const begin of open) {
    closer[begin] = NO_END;
    length[begin] = last - (start[begin] ?? 0);
  }
  counts.unfinished += open.length;
}

function numbering(names: string[]): (name: string) => number {
  const numbers = new Map<string, number>();
  return (name) => {
    let number = numbers.get(name);
    if (number === undefined)
      numbers.set(name, (number = names.push(name.slice(0, LONGEST_NAME)) - 1));
    return number;
  };
}

/** Sorts a file's events into threads, and finds where each slice ends. */
export function gather(events: unknown[]): Gathered {
  const all: Gathered = {
    processes: [],
    names: [],
    name: new Uint32Array(events.length),
    start: new Float64Array(events.length),
    length: new Float64Array(events.length),
    closer: new Int32Array(events.length),
    screenshots: [],
    counts: { odd: 0, withoutLength: 0, strayEnds: 0, unfinished: 0, otherKinds: 0 },
  };
  const [{ counts }, numberOf, processes] = [all, numbering(all.names), new Map<string, Process>()];

  function processOf({ pid }: Loose): Process {
    const id = textIn(pid);
    let process = processes.get(id);
    if (!process) processes.set(id, (process = { id, name: '', labels: '', threads: new Map() }));
    return process;
  }
  function threadOf(event: Loose): GatheredThread {
    const { threads } = processOf(event);
    const id = textIn(event.tid);
    let thread = threads.get(id);
    if (!thread) threads.set(id, (thread = { id, name: '', sortIndex: 0, slices: [], edges: [] }));
    return thread;
  }

  for (let index = 0; index < events.length; index += 1) {
    const event = objectIn(events[index]);
    const { ph, name } = event;
    const at = timeIn(event.ts);
    const picture = name === 'Screenshot' && pictureIn(event);
    if (picture && at !== undefined) all.screenshots.push({ at, picture });
    if (ph === 'M') describe(event, processOf(event), threadOf(event));
    else if (typeof ph !== 'string' || at === undefined) counts.odd += 1;
    else if (ph === 'X' || ph === 'B' || ph === 'E') {
      const length = ph === 'X' ? timeIn(event.dur) : 0;
      if (length === undefined) {
        counts.withoutLength += 1;
        continue;
      }
      all.start[index] = at;
      all.length[index] = Math.max(0, length);
      all.closer[index] = index;
      if (ph !== 'E') all.name[index] = numberOf(textIn(name) || '(no name)');
      const thread = threadOf(event);
      (ph === 'X' ? thread.slices : thread.edges).push(index);
    } else if (!picture) counts.otherKinds += 1;
  }
  all.processes = [...processes.values()];
  for (const { threads } of all.processes)
    for (const thread of threads.values()) pairEdges(thread, events, all);
  return all;
}
