import { paramIn, valueText } from './params';
import { keyOf, type NetEvent, type NetLog, type Source } from './read';
import { nameOf, timesOf, type Row } from './rows';
import { spansOf } from './spans';

const ADDRESS =
  /(?<=^|")(\d{1,3}(?:\.\d{1,3}){3}|\[[\da-f:.]+\]|[\da-f]*:[\da-f]*:[\da-f:.]*)(?::\d+)?(?="|$)/gim;

const isJob = ({ type }: Source): boolean => /^HOST_RESOLVER_\w*JOB$/.test(type);
const isResolving = ({ name }: NetEvent): boolean => name.startsWith('HOST_RESOLVER_');
const isAsking = ({ name }: NetEvent): boolean =>
  /^HOST_RESOLVER_(MANAGER_|IMPL_)?REQUEST$/.test(name);
const hostIn = (text: string): string => text.replace(/^[a-z]+:\/\/|:\d+$/g, '');

/** Results have had many shapes, so this takes whatever in them looks like an address. */
function addressesIn(events: NetEvent[]): string {
  const found = events.flatMap(({ name, params }) =>
    /^HOST_RESOLVER_|CONNECTOR_CONNECT_START$/.test(name)
      ? [
          ...valueText(
            params.results ?? params.address_list ?? params.endpoints ?? params.address,
          ).matchAll(ADDRESS),
        ].map(([, address = '']) => address.replace(/[[\]]/g, ''))
      : [],
  );
  return [...new Set(found)].slice(0, 20).join(', ');
}

function answeredBy(events: NetEvent[]): string {
  const has = (ending: string): boolean => events.some(({ name }) => name.endsWith(ending));
  if (has('_CACHE_HIT')) return 'From the cache';
  if (has('_HOSTS_HIT')) return 'From the hosts file';
  if (has('_SYSTEM_TASK') || has('_PROC_TASK')) return 'From the system';
  if (has('_DNS_TASK'))
    return events.some(({ params }) => params.secure === true) ? 'From secure DNS' : 'From DNS';
  return 'No query logged';
}

/** Each time that a name was asked for. One that waited on a resolver's job leads to that job. */
export function lookupsOf(log: NetLog, rows: Map<string, Row>): Row[] {
  const jobs = new Map<string, Row>();
  for (const source of log.sources.values()) {
    const row = isJob(source) && rows.get(source.key);
    if (!row) continue;
    // A job that falls back from one resolver to another logs an error, and may still succeed.
    const error = log.constants.error(
      source.events.findLast(({ name }) => name.endsWith('_JOB'))?.params.net_error,
    );
    jobs.set(row.key, {
      ...row,
      error,
      name: hostIn(row.name),
      detail: addressesIn(source.events),
      result: answeredBy(source.events),
    });
  }
  const unclaimed = new Set(jobs.values());

  function lookup(
    row: Row,
    events: NetEvent[],
    own: Pick<Row, 'name' | 'error' | 'unfinished'>,
  ): Row {
    const job = jobs.get(
      keyOf(events.find(({ name }) => name.endsWith('_JOB_ATTACH'))?.params.source_dependency),
    );
    if (job) unclaimed.delete(job);
    return (
      job ?? {
        ...row,
        ...own,
        ...timesOf(events.filter(isResolving)),
        bytes: 0,
        detail: addressesIn(events),
        result: answeredBy(events),
      }
    );
  }

  const lookups = [...log.sources.values()].flatMap((source): Row[] => {
    const { events } = source;
    const row = rows.get(source.key);
    if (!row || isJob(source) || !events.some(isResolving)) return [];
    // The estimator only peeks into the cache, and logs each miss as a name that did not resolve.
    if (source.type === 'NETWORK_QUALITY_ESTIMATOR') return [];
    const asked = spansOf(events).filter(({ event }) => isAsking(event) && event.phase === 'begin');
    if (asked.length > 0)
      return asked.map(({ event, end, from, to }) =>
        lookup(row, events.slice(from, Math.min(to, from + 100) + 1), {
          name: hostIn(paramIn({ events: [event] }, 'host')),
          error: log.constants.error(end?.params.net_error),
          unfinished: !end,
        }),
      );
    // Newer connect jobs log only the steps of their lookup. On the way to a proxy, it is the proxy that they look up.
    const isProxied = events.some(({ name }) => /(PROXY|SOCKS)_CONNECT_JOB/.test(name));
    const name = (isProxied ? 'The proxy for ' : '') + hostIn(nameOf(source));
    return [
      lookup(row, events, {
        name,
        error: /NAME_(NOT_)?RESOL|DNS_/.test(row.error) ? row.error : '',
        unfinished: false,
      }),
    ];
  });
  return [...new Set([...lookups, ...unclaimed])].sort((a, b) => a.start - b.start);
}
