import { count } from '../../core/text';
import { duration } from '../../core/units';
import type { Capture } from '../capture';
import type { Summary } from '../summary';
import { errorWords } from './error-words';
import { overviewOf } from './overview';
import { readNetLog } from './read';

export function summariseNetLog(capture: Capture): Summary {
  const { browser, events, ms, began, lists, errors, notes } = overviewOf(readNetLog(capture));
  const failures = errors.filter(({ requests }) => requests > 0);
  const unfinished = lists.requests.filter((row) => row.unfinished).length;
  return {
    json: {
      format: 'netlog',
      browser,
      began,
      ms,
      events,
      sources: lists.sources.length,
      requests: lists.requests.length,
      unfinished,
      errors: Object.fromEntries(failures.map(({ name, requests }) => [name, requests])),
      lookups: lists.lookups.length,
      sockets: lists.sockets.length,
      truncated: capture.truncated,
      notes,
    },
    lines: [
      ['Format', `NetLog${browser && `, from ${browser}`}`],
      ['Events', `${events}, in ${duration(ms)}`],
      ['Requests', `${lists.requests.length}, with ${unfinished} unfinished`],
      ['DNS lookups', String(lists.lookups.length)],
      ['Sockets', String(lists.sockets.length)],
      ...failures.map(({ name, requests }): [string, string] => [
        'Error',
        `${name}, ${count(requests, 'request')}. ${errorWords(name)}`.trim(),
      ]),
    ],
  };
}
