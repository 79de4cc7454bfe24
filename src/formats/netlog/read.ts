import { count } from '../../core/text';
import { CUT_OFF_NOTE, type Capture } from '../capture';
import { isLoose, listIn, numberIn, objectIn, textIn, type Loose } from '../loose';
import { Constants } from './constants';

/** Times are in milliseconds, from the earliest event. */
export interface NetEvent {
  name: string;
  phase: 'begin' | 'end' | 'none';
  time: number;
  params: Loose;
}

/** Whatever logs events: a request, a socket, a job. */
export interface Source {
  key: string;
  id: string;
  type: string;
  events: NetEvent[];
}

export interface NetLog {
  constants: Constants;
  /** By key, in order of first appearance. */
  sources: Map<string, Source>;
  events: number;
  ms: number;
  /** When the first event was, in UTC. Empty if the file does not tell. */
  began: string;
  /** The state of each network context when the capture stopped. */
  polled: Loose[];
  notes: string[];
}

const NO_PARAMS: Loose = {};
const PHASES: Record<string, NetEvent['phase']> = { PHASE_BEGIN: 'begin', PHASE_END: 'end' };

/** Of an event's `source`, or of a `source_dependency`. */
export const keyOf = (source: unknown): string =>
  `${textIn(objectIn(source).type)}:${textIn(objectIn(source).id)}`;

export function readNetLog({ json, truncated }: Capture): NetLog {
  const file = objectIn(json);
  const constants = new Constants(objectIn(file.constants));
  const all = listIn(file.events);
  const records = all.filter(isLoose).filter(({ source }) => isLoose(source));
  let [first, last, unnamed] = [Infinity, -Infinity, 0];
  for (const record of records) {
    const time = numberIn(record.time);
    if (time !== undefined) [first, last] = [Math.min(first, time), Math.max(last, time)];
  }
  if (!Number.isFinite(last - first)) [first, last] = [0, 0];

  const sources = new Map<string, Source>();
  let time = 0;
  for (const record of records) {
    const key = keyOf(record.source);
    let source = sources.get(key);
    if (!source) {
      const { id, type } = objectIn(record.source);
      source = {
        key,
        id: textIn(id),
        type: constants.name('logSourceType', type) ?? `Source type ${textIn(type)}`,
        events: [],
      };
      sources.set(key, source);
    }
    const name = constants.name('logEventTypes', record.type);
    if (!name) unnamed += 1;
    // An event with no time takes that of the one before.
    time = (numberIn(record.time) ?? first + time) - first;
    source.events.push({
      name: name ?? `Event type ${textIn(record.type)}`,
      phase: PHASES[constants.name('logEventPhase', record.phase) ?? ''] ?? 'none',
      time,
      params: isLoose(record.params) ? record.params : NO_PARAMS,
    });
  }

  const began = new Date((numberIn(constants.raw.timeTickOffset) ?? NaN) + first);
  const notes = [
    truncated && CUT_OFF_NOTE,
    records.length === 0 && 'The file has no events.',
    all.length > records.length &&
      `Left out, since they are not events: ${count(all.length - records.length, 'item')}.`,
    unnamed > 0 &&
      `Shown by number, since the file does not name the type: ${count(unnamed, 'event')}.`,
    /sensitive|everything|cookies|bytes/i.test(textIn(constants.raw.logCaptureMode)) &&
      'It was captured with cookies and credentials left in. Take care whom you send it to.',
  ].filter((note) => note !== false);
  return {
    constants,
    sources,
    events: records.length,
    ms: last - first,
    began: records.length > 0 && began.getTime() ? began.toISOString() : '',
    polled: [file.polledData].flat().filter(isLoose),
    notes,
  };
}
