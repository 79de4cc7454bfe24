import { getDomain } from 'tldts';
import { listIn, objectIn, textIn, type Loose } from '../loose';
import { headerIn } from './detail';
import { findingsOf, hasFailed } from './findings';
import { urlIn, type Har, type HarRow } from './read';

export type Cause = 'redirect' | 'script' | 'markup' | 'initiator' | 'Referer';

/** A request, with the host that caused it, where the file tells. */
export interface Load extends Pick<HarRow, 'url' | 'host' | 'status' | 'bytes'> {
  failed: boolean;
  by?: { host: string; cause: Cause };
}

export interface Loads {
  /** In order of time. A request with no host is left out. */
  loads: Load[];
  /** The sites that the pages ended up on. */
  firstParties: string[];
}

/** Two customers of one hosting service are two sites. An address, or a bare name, is its own. */
export const siteOf = (host: string): string =>
  host.includes('://') ? host : (getDomain(host, { allowPrivateDomains: true }) ?? host);

function hostIn(address: unknown): string {
  const url = urlIn(textIn(address).replace(/^blob:/, ''));
  if (!url?.hostname) return '';
  return url.protocol.endsWith('extension:')
    ? `${url.protocol}//${url.hostname}`
    : url.hostname.toLowerCase();
}

/** The innermost frame that has an address. After a timer or a promise, it is in a parent stack. */
function hostOnStack(top: unknown): string {
  for (let stack = top; stack; stack = objectIn(stack).parent)
    for (const frame of listIn(objectIn(stack).callFrames ?? stack)) {
      const host = hostIn(objectIn(frame).url);
      if (host) return host;
    }
  return '';
}

function loaderOf(entry: Loose, redirectedBy = ''): Load['by'] {
  // DevTools writes an object. WebPageTest and Browsertime write the address alone.
  const {
    type = entry._initiator_type,
    url = entry._initiator,
    stack,
    stackTrace,
  } = objectIn(entry._initiator);
  const clues: [string, Cause][] = [
    [redirectedBy, 'redirect'],
    [hostOnStack(stack ?? stackTrace), 'script'],
    [hostIn(url), type === 'script' ? 'script' : type === 'parser' ? 'markup' : 'initiator'],
    [hostIn(headerIn(entry.request, 'referer')), 'Referer'],
  ];
  const clue = clues.find(([host]) => host);
  return clue && { host: clue[0], cause: clue[1] };
}

export function loadsOf(har: Har): Loads {
  const { entries } = har;
  const rows = har.rows.filter(({ host }) => host).sort((a, b) => a.start - b.start);
  const [redirectedBy, landing] = [
    new Map<number, string>(),
    new Map<number, HarRow | undefined>(),
  ];
  for (const chain of findingsOf(har).redirects)
    for (const [hop, index] of chain.entries()) {
      redirectedBy.set(index, har.rows[chain[hop - 1] ?? -1]?.host ?? '');
      landing.set(index, har.rows[chain.at(-1) ?? index]);
    }

  const homes = new Map<string, string>();
  for (const row of rows) {
    // Requests outside every page, such as a service worker's, say nothing of whose page it is.
    if (homes.has(row.page) || (row.page === '' && har.pages.length > 0 && homes.size > 0))
      continue;
    const { host, type } = landing.get(row.index) ?? row;
    // A capture that began after the page had loaded starts with something that the page asked for.
    const referrer =
      type !== 'document' && hostIn(headerIn(entries[row.index]?.request, 'referer'));
    homes.set(row.page, siteOf(referrer || host));
  }

  return {
    firstParties: [...new Set(homes.values())],
    loads: rows.map((row) => ({
      url: row.url.slice(0, 300),
      host: hostIn(row.url) || row.host,
      status: row.status,
      bytes: row.bytes,
      failed: hasFailed(row),
      by: loaderOf(entries[row.index] ?? {}, redirectedBy.get(row.index)),
    })),
  };
}
