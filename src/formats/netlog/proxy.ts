import { listIn, objectIn, textIn } from '../loose';
import { pairsOf, paramIn, type Pair } from './params';
import type { NetLog } from './read';
import type { Row } from './rows';

/** Each time that the browser chose a route for a URL, and each run of a PAC file's set-up. */
export function routesOf({ sources }: NetLog, rows: Map<string, Row>): Row[] {
  return [...sources.values()].flatMap(({ key, type, events }) => {
    const row = rows.get(key);
    const own = {
      events: events.filter(({ name }) => /PROXY_(SERVER_RESOLVED|LIST)|^PAC_/.test(name)),
    };
    if (!row || own.events.length === 0) return [];
    const chosen = paramIn(
      { events: own.events.toReversed() },
      'proxy_chain',
      'proxy_server',
      'proxy_info',
      'pac_string',
    );
    const failed = paramIn(own, 'bad_proxy');
    return {
      ...row,
      name: type === 'PAC_FILE_DECIDER' ? paramIn(own, 'source') || row.name : row.name,
      detail: paramIn(own, 'message', 'proxy_info', 'pac_string'),
      result:
        chosen.replace(/^\[(.*)\]$/, '$1').replace(/^direct(:\/\/)?$/i, 'Direct') +
        (failed && `, after ${failed} failed`),
    };
  });
}

const unique = (pairs: Pair[]): Pair[] => [
  ...new Map(pairs.map((pair) => [pair.join(), pair])).values(),
];

/** A capture that was cut off has no closing state, but it may have logged a change of the settings. */
export function settingsOf({
  constants,
  polled,
  sources,
}: NetLog): Record<'proxy' | 'badProxies' | 'dns', Pair[]> {
  const states = [...polled, constants.raw];
  const changes = [...sources.values()].flatMap(({ events }) =>
    events.filter(({ name }) => name.endsWith('_CONFIG_CHANGED')),
  );
  const latest = (wanted: string): unknown =>
    changes.findLast(({ name }) => name === wanted)?.params;
  const configs = states.flatMap(
    ({ proxySettings }) =>
      objectIn(proxySettings).effective ?? objectIn(proxySettings).original ?? [],
  );
  const proxies =
    configs.length > 0
      ? configs
      : [objectIn(latest('PROXY_CONFIG_CHANGED')).new_config ?? []].flat();
  const dns =
    states.map(({ hostResolverInfo }) => objectIn(hostResolverInfo).dns_config).find(Boolean) ??
    latest('DNS_CONFIG_CHANGED');
  return {
    proxy: unique(
      proxies.flatMap((config): Pair[] => {
        const pairs = pairsOf(constants, objectIn(config));
        return pairs.length > 0 ? pairs : [['mode', 'Direct, with no proxy']];
      }),
    ),
    badProxies: unique(
      states.flatMap(({ badProxies }) =>
        listIn(badProxies)
          .map(objectIn)
          .map((bad): Pair => ['Marked as bad', textIn(bad.proxy_chain_uri ?? bad.proxy_uri)]),
      ),
    ),
    dns: pairsOf(constants, objectIn(dns)),
  };
}
