import punycode from 'punycode/punycode.js';
import { UserError } from '../../core/errors';
import { domainParts, type DomainParts } from './domain';

const LONGEST = 32_000;
const DEFAULT_PORTS: Record<string, number> = {
  'http:': 80,
  'https:': 443,
  'ws:': 80,
  'wss:': 443,
  'ftp:': 21,
};

export interface Address {
  url: URL;
  /** What was parsed: the input, refanged and with a scheme. */
  text: string;
  defanged: boolean;
  schemeAssumed: boolean;
  /** Before the browser tidied it. */
  typedHost: string;
  unicodeHost: string;
  parts?: DomainParts;
}

/** Undoes what reports do to an address so that nobody clicks it. */
function refang(text: string): string {
  return text
    .replace(/ ?[[({](?:\.|dot)[\])}] ?/gi, '.')
    .replace(/\[(:\/\/|:|\/|@)\]/g, '$1')
    .replace(/\[at\]/gi, '@')
    .replace(/^h(?:xx|\*\*|\[tt\])p(s?):/i, 'http$1:')
    .replace(/^fxp:/i, 'ftp:');
}

export function defang({ href }: URL): string {
  return href
    .replace(/^http/, 'hxxp')
    .replace(
      /^([^/]*\/\/)([^/]*)/,
      (_, start: string, host: string) => start + host.replaceAll('.', '[.]'),
    )
    .replace(/^(?!hxxp)([^:]*):/, '$1[:]');
}

/** Spells out the characters that are invisible, or that would reorder the text around them. */
export function visible(text: string): string {
  return text.replace(
    /[\p{C}\p{Default_Ignorable_Code_Point}]/gu,
    (each) => `‹${codePoint(each)}›`,
  );
}

export function codePoint(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

export function toUnicode(host: string): string {
  try {
    return punycode.toUnicode(host);
  } catch {
    return host;
  }
}

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function portOf(url: URL): number | undefined {
  return url.port ? Number(url.port) : DEFAULT_PORTS[url.protocol];
}

/** `host:8080` and `user:secret@host` look as if they had one. */
function hasScheme(text: string): boolean {
  if (/^(https?|wss?|ftp|file|data|javascript|mailto|tel|sms|sip|blob|view-source):/i.test(text))
    return true;
  return (
    /^[a-z][a-z\d+.-]*:\/\//i.test(text) || /^[a-z][a-z\d+-]*:(?!\d+(?:[/?#]|$)|[^/]*@)/i.test(text)
  );
}

export function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** Parses as a browser does, and requests nothing. */
export function readAddress(typed: string): Address {
  if (typed.length > LONGEST)
    throw new UserError(
      'That is longer than 32,000 characters, which is the limit.',
      'Leave out the end of it.',
    );
  const bare = typed.trim().replace(/^<(.*)>$|^"(.*)"$|^'(.*)'$/, '$1$2$3');
  const refanged = refang(bare);
  const schemeAssumed = !hasScheme(refanged);
  const text = schemeAssumed ? `https://${refanged.replace(/^\/\//, '')}` : refanged;
  const url = parseUrl(text);
  // Chromium keeps a space in a host, as %20, where other parsers refuse it.
  if (!url || url.hostname.includes('%20') || (schemeAssumed && /^\/(?!\/)/.test(refanged)))
    throw new UserError(
      'That is not an address that a browser can open.',
      'Look for a missing host, a space or stray sign in it, broken punycode, or a port above 65535.',
    );
  const authority = /^[^:]*:[/\\]*([^/\\?#]*)/.exec(text)?.[1] ?? '';
  const onTheWeb = url.protocol in DEFAULT_PORTS;
  return {
    url,
    text,
    defanged: refanged !== bare,
    schemeAssumed,
    typedHost: onTheWeb
      ? authority.slice(authority.lastIndexOf('@') + 1).replace(/:\d*$/, '')
      : url.hostname,
    unicodeHost: toUnicode(url.hostname),
    parts: onTheWeb ? domainParts(url.hostname) : undefined,
  };
}
