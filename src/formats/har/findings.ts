import { objectIn, textIn } from '../loose';
import { headerIn } from './detail';
import { urlIn, type Har, type HarRow } from './read';

export const SLOW_MS = 1000;

export interface Findings {
  /** Each is an index of the rows. */
  failed: number[];
  /** Slowest first. */
  slow: number[];
  /** Each from its first request to where it ended. */
  redirects: number[][];
}

export const hasFailed = ({ status, error }: HarRow): boolean =>
  status === 0 || status >= 400 || error !== '';
const withoutFragment = (url: string): string => url.replace(/#.*/s, '');

function redirectChains({ rows, entries }: Har): number[][] {
  const targets = new Map<HarRow, string>();
  for (const row of rows) {
    if (row.status < 300 || row.status > 399 || row.status === 304) continue;
    const response = objectIn(entries[row.index]?.response);
    const location = textIn(response.redirectURL) || headerIn(response, 'location');
    if (location)
      targets.set(row, withoutFragment(urlIn(location, row.url)?.href ?? location).slice(0, 2000));
  }
  const chains: number[][] = [];
  // In order of time, each request continues the oldest chain that was sent to its URL.
  const waiting = new Map<string, number[][]>();
  for (const row of targets.size > 0 ? rows.toSorted((a, b) => a.start - b.start) : []) {
    const [continued, target] = [waiting.get(withoutFragment(row.url))?.shift(), targets.get(row)];
    continued?.push(row.index);
    if (target === undefined) continue;
    const chain = continued ?? [row.index];
    if (!continued) chains.push(chain);
    if (waiting.get(target)?.push(chain) === undefined) waiting.set(target, [chain]);
  }
  return chains;
}

export function findingsOf(har: Har): Findings {
  return {
    failed: har.rows.filter(hasFailed).map(({ index }) => index),
    // A WebSocket stays open on purpose.
    slow: har.rows
      .filter(({ time, type }) => time >= SLOW_MS && type !== 'websocket')
      .toSorted((a, b) => b.time - a.time)
      .map(({ index }) => index),
    redirects: redirectChains(har),
  };
}
