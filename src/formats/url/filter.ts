// One entry of URLBlocklist or URLAllowlist, as Chromium's components/url_matcher reads it.
import { decoded, parseUrl } from './address';
import { isIp } from './ip';
import { isAscii } from './letters';

export const MOST_FILTERS = 1000;
const WITH_HOSTS = /^(https?|wss?|ftp|edge|devtools|chrome(-[a-z]+)?)$/;

/** An empty part, or a port of 0, matches anything. */
export interface Filter {
  scheme: string;
  host: string;
  subdomains: boolean;
  port: number;
  path: string;
  query: string[];
}

/** With no filter, the entry has no effect. With both, it works, though hardly as was meant. */
export interface Parsed {
  filter?: Filter;
  problem?: string;
}

const ANY: Filter = { scheme: '', host: '', subdomains: true, port: 0, path: '', query: [] };

/** Chromium compares a filter's host as it was typed, but an address's host once it is tidied. */
function hostProblem(host: string): string | undefined {
  if (!host) return 'It has no host.';
  if (host.includes('*'))
    return host.startsWith('*.')
      ? `* cannot be part of a host. Write ${host.slice(2)}, which covers its subdomains.`
      : '* cannot be part of a host.';
  const tidied = parseUrl(`http://${host}`)?.hostname;
  if (!tidied || /[^\w.:[\]-]/.test(tidied)) return 'Its host is not a host name or an IP address.';
  return tidied === host ? undefined : `No address has its host in that form. Write ${tidied}.`;
}

function pathProblem(host: string, path: string): string | undefined {
  if (isIp(host) && /^\/\d{1,3}$/.test(path))
    return `${path} is read as a path, not as a range of addresses.`;
  if (path.includes('*'))
    return '* in a path is a plain asterisk. Leave it out: a path covers all that starts with it.';
  if (!isAscii(path) || path.includes(' '))
    return 'A space or a non-ASCII letter in a path must be percent-encoded.';
  return undefined;
}

export function parseFilter(text: string): Parsed {
  if (text.startsWith('*://'))
    return { problem: 'A scheme cannot be *. Leave it out to match every scheme.' };
  const [start = '', named = ''] = /^([a-z][\w+-]*):(?!\d+(?:[/?#]|$))/i.exec(text) ?? [];
  const scheme = named.toLowerCase();
  const rest = text.slice(start.length);
  if (scheme && ['*', '//*'].includes(rest)) return { filter: { ...ANY, scheme } };
  if (scheme === 'file') {
    const path = decoded(parseUrl(text)?.pathname ?? '');
    return path
      ? {
          filter: { ...ANY, scheme, path },
          problem: path.includes('*') ? pathProblem('', path) : undefined,
        }
      : { problem: 'It is not a file address.' };
  }
  if (scheme && !WITH_HOSTS.test(scheme))
    return { problem: `For this scheme, write ${scheme}:* to match all of it.` };

  const [, authority = '', path = '', query = ''] =
    /^([^/?#]*)([^?#]*)(?:\?([^#]*))?/.exec(scheme ? rest.replace(/^\/+/, '') : rest) ?? [];
  const [, typedHost = '', port = ''] =
    /^(\[.*\]|[^:]*)(?::(.*))?/.exec(authority.slice(authority.lastIndexOf('@') + 1)) ?? [];
  if (port && !(/^\d+$/.test(port) && Number(port) >= 1 && Number(port) <= 65_535))
    return { problem: 'Its port is not a number from 1 to 65535.' };
  const host = typedHost.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replace(/^\./, '');
  const anyHost = typedHost === '*';
  const problem = anyHost ? undefined : hostProblem(host.replace(/\.$/, ''));
  if (problem) return { problem };
  return {
    filter: {
      scheme,
      host: anyHost ? '' : host,
      subdomains: !typedHost.startsWith('.') && !isIp(host),
      port: Number(port),
      path,
      query: [...new Set(query.split('&').filter(Boolean))],
    },
    problem: pathProblem(host, path),
  };
}
