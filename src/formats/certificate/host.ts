import { UserError } from '../../core/errors';
import { shorten } from '../../core/text';
import type { AltName, CertificateRow } from './row';

const isAddress = (host: string): boolean => /^(\[.*\]|[\d.]+)$/.test(host);

/** The URL parser gives lower case, punycode, and one spelling of each address. */
function canonical(typed: string): string | undefined {
  const isBareIpv6 = /^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(typed);
  const address = typed.includes('://')
    ? typed.replace(/^\w*:/, 'https:')
    : `https://${isBareIpv6 ? `[${typed}]` : typed}`;
  if (!URL.canParse(address)) return undefined;
  const host = new URL(address).hostname.replace(/\.$/, '');
  return host.length <= 253 && /^(\[.*\]|[\w-]+(\.[\w-]+)*)$/.test(host) ? host : undefined;
}

/** Takes a name, an IP address or a whole URL. */
export function readHost(typed: string): string {
  const host = canonical(typed.trim());
  if (host) return host;
  throw new UserError(
    `"${shorten(typed, 60)}" is not a host name.`,
    'Use a name such as www.company.example, or an IP address.',
  );
}

function covers({ type, value }: AltName, host: string): boolean {
  if (isAddress(host)) return type === 'ip' && !value.includes('/') && canonical(value) === host;
  if (type !== 'dns') return false;
  // Only ASCII is folded: the Kelvin sign's lower case is a plain k.
  const name = value.replace(/[A-Z]/g, (letter) => letter.toLowerCase()).replace(/\.$/, '');
  // A wildcard is the whole first label, stands for exactly one, and needs two more after it.
  return /^\*\.[^.]+\./.test(name) ? host.replace(/^[^.]+/, '*') === name : name === host;
}

/** The name that covers a host from `readHost`, by RFC 6125. As in browsers, the common name never counts. */
export function nameCovering({ altNames }: CertificateRow, host: string): string | undefined {
  return altNames.find((name) => covers(name, host))?.value;
}
