import { groups } from 'd3-array';
import { objectIn, textIn } from '../loose';
import { lookupsOf } from './lookups';
import type { Pair } from './params';
import { routesOf, settingsOf } from './proxy';
import type { NetLog } from './read';
import { isRequest, isSocket, rowOf, type Row } from './rows';

export interface Overview extends Pick<NetLog, 'events' | 'ms' | 'began' | 'notes'> {
  browser: string;
  about: Pair[];
  lists: Record<'sources' | 'requests' | 'lookups' | 'sockets' | 'routes', Row[]>;
  /** Those that failed the most requests are first. */
  errors: { name: string; requests: number; others: number }[];
  settings: ReturnType<typeof settingsOf>;
}

export function overviewOf(log: NetLog): Overview {
  const { events, ms, began, notes, constants } = log;
  const sources = Array.from(log.sources.values(), (source) => rowOf(log, source));
  const byKey = new Map(sources.map((row) => [row.key, row]));
  const client = objectIn(constants.raw.clientInfo);
  const browser = `${textIn(client.name)} ${textIn(client.version)}`.trim();
  return {
    events,
    ms,
    began,
    notes,
    browser,
    about: Object.entries({
      Browser: browser,
      System: textIn(client.os_type),
      Began: began,
      'Capture mode': textIn(constants.raw.logCaptureMode),
      'Command line': textIn(client.command_line),
    }).filter(([, value]) => value),
    lists: {
      sources,
      requests: sources.filter(isRequest),
      lookups: lookupsOf(log, byKey),
      sockets: sources.filter(isSocket),
      routes: routesOf(log, byKey),
    },
    errors: groups(
      sources.filter(({ error }) => error),
      ({ error }) => error,
    )
      .map(([name, rows]) => {
        const requests = rows.filter(isRequest).length;
        return { name, requests, others: rows.length - requests };
      })
      .sort((a, b) => b.requests - a.requests || b.others - a.others),
    settings: settingsOf(log),
  };
}
