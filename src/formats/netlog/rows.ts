import { sum } from 'd3-array';
import { numberIn, textIn } from '../loose';
import { paramIn, valueText } from './params';
import { keyOf, type NetEvent, type NetLog, type Source } from './read';

/** One line of a list, which leads to its source. */
export interface Row extends Pick<Source, 'key' | 'id' | 'type'> {
  name: string;
  detail: string;
  /** How it went, if there was no error. */
  result: string;
  error: string;
  unfinished: boolean;
  start: number;
  time: number;
  bytes: number;
}

export const isRequest = ({ type }: { type: string }): boolean => type === 'URL_REQUEST';
export const isSocket = ({ type }: { type: string }): boolean => type.endsWith('SOCKET');

export function timesOf(events: NetEvent[]): Pick<Row, 'start' | 'time'> {
  const start = events[0]?.time ?? 0;
  return { start, time: Math.max(0, (events.at(-1)?.time ?? 0) - start) };
}

const bytesIn = ({ events }: Source, wanted: string): number =>
  sum(events, ({ name, params }) => (name === wanted ? numberIn(params.byte_count) : 0));

/** A pool's group is a destination, between a privacy prefix and a partition. */
export const nameOf = (source: Source): string =>
  paramIn(source, 'url', 'destination') ||
  paramIn(source, 'group_id', 'group_name').replace(/^(\w+\/)+| <.*/g, '') ||
  paramIn(source, 'host', 'hostname', 'stream_key', 'remote_address', 'address', 'key');

function requestOf({ constants, ms }: NetLog, source: Source): Partial<Row> {
  const { events } = source;
  const last = events.findLast(({ name }) => name === 'REQUEST_ALIVE');
  const statuses = events.flatMap(({ name, params }) =>
    /READ_RESPONSE_HEADERS$|FAKE_RESPONSE_HEADERS/.test(name)
      ? (/^HTTP\S* (\d{3})/.exec(valueText(params.headers))?.[1] ?? [])
      : [],
  );
  const cached = events.some(({ name }) => name === 'HTTP_CACHE_READ_DATA');
  return {
    detail: paramIn(source, 'method').slice(0, 20),
    result: statuses.join(' → ') || (cached ? 'From the cache' : ''),
    error: last?.phase === 'end' ? constants.error(last.params.net_error) : '',
    unfinished: last?.phase !== 'end',
    // One that hangs logs nothing more, but has lasted to the end of the capture.
    ...(last?.phase !== 'end' && { time: Math.max(0, ms - timesOf(events).start) }),
    // The first counts what crossed the network, and is logged only when the body is compressed.
    bytes:
      bytesIn(source, 'URL_REQUEST_JOB_BYTES_READ') ||
      bytesIn(source, 'URL_REQUEST_JOB_FILTERED_BYTES_READ'),
  };
}

function socketOf({ sources }: NetLog, source: Source): Partial<Row> {
  const owner = sources.get(keyOf(source.events[0]?.params.source_dependency));
  const address = paramIn(source, 'remote_address', 'address', 'address_list');
  const tls = source.events.findLast(
    ({ name, phase }) => name === 'SSL_CONNECT' && phase === 'end',
  )?.params;
  const protocol = source.type.startsWith('UDP')
    ? 'UDP'
    : textIn(tls?.version) || (tls ? 'TLS' : 'TCP');
  return {
    // Only the first event is asked, or a long-lived owner would be read once for each of its sockets.
    name: (owner && nameOf({ ...owner, events: owner.events.slice(0, 5) })) || address,
    detail: address,
    result: [protocol, textIn(tls?.next_proto)]
      .filter((part) => part && part !== 'unknown')
      .join(', '),
    bytes: bytesIn(source, 'SOCKET_BYTES_RECEIVED') + bytesIn(source, 'UDP_BYTES_RECEIVED'),
  };
}

export function rowOf(log: NetLog, source: Source): Row {
  const { key, id, type, events } = source;
  const failure = events.findLast(({ params }) => log.constants.error(params.net_error));
  return {
    key,
    id,
    type,
    name: nameOf(source) || (events[0]?.name ?? ''),
    detail: '',
    result: '',
    error: log.constants.error(failure?.params.net_error),
    unfinished: sum(events, ({ phase }) => (phase === 'begin' ? 1 : phase === 'end' ? -1 : 0)) > 0,
    bytes: 0,
    ...timesOf(events),
    ...(isRequest(source) && requestOf(log, source)),
    ...(isSocket(source) && socketOf(log, source)),
  };
}
