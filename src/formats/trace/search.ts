import { objectIn, textIn, type Loose } from '../loose';
import { NO_END } from './gather';
import type { Sources } from './read';

const LONGEST_VALUE = 2000;
/** A file's nesting has no bound. */
const DEEPEST = 8;

export interface SliceDetail {
  category: string;
  finished: boolean;
  /** Each value under its path, such as `data.url`. */
  args: [string, string][];
}

export interface Matches {
  /** In order of time. */
  slices: Uint32Array;
  /** How many match before each slice, so that a run of any length is checked in one step. */
  before: Uint32Array;
}

/** An `E` adds its arguments to its `B`'s. */
function argsOf({ events, opener, closer }: Sources, slice: number): Loose {
  const argsAt = (event = NO_END): Loose => objectIn(objectIn(events[event]).args);
  return opener[slice] === closer[slice]
    ? argsAt(opener[slice])
    : { ...argsAt(opener[slice]), ...argsAt(closer[slice]) };
}

function flatten(path: string, value: unknown, depth: number): [string, string][] {
  if (typeof value !== 'object' || value === null) {
    const text = String(value);
    return [[path, text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text]];
  }
  if (depth === DEEPEST) return [[path, '…']];
  return Object.entries(value).flatMap(([key, part]) =>
    flatten(path ? `${path}.${key}` : key, part, depth + 1),
  );
}

export function detailOf(sources: Sources, slice: number): SliceDetail {
  return {
    category: textIn(objectIn(sources.events[sources.opener[slice] ?? 0]).cat),
    finished: sources.closer[slice] !== NO_END,
    args: flatten('', argsOf(sources, slice), 0),
  };
}

function holds(value: unknown, wanted: string, depth = 0): boolean {
  if (typeof value !== 'object' || value === null)
    return textIn(value).toLowerCase().includes(wanted);
  return depth < DEEPEST && Object.values(value).some((part) => holds(part, wanted, depth + 1));
}

/** The slices with these words in their name or, if `deep`, in their category or arguments. */
export function search(sources: Sources, words: string, deep: boolean): Matches {
  const { events, opener } = sources;
  const wanted = words.toLowerCase();
  const before = new Uint32Array(opener.length + 1);
  const starts = new Float64Array(opener.length);
  const found: number[] = [];
  opener.forEach((index, slice) => {
    const { name, cat, ts } = objectIn(events[index]);
    if (
      holds(textIn(name), wanted) ||
      (deep && (holds(cat, wanted) || holds(argsOf(sources, slice), wanted)))
    ) {
      found.push(slice);
      starts[slice] = Number(ts);
    }
    before[slice + 1] = found.length;
  });
  return {
    slices: new Uint32Array(found.sort((a, b) => (starts[a] ?? 0) - (starts[b] ?? 0))),
    before,
  };
}
