import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { UserError } from '../core/errors';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Range = [network: Address, bits: number];

/** Node's check comes first: the library alone reads `10.1` and `010.0.0.1` as other addresses. */
function parseAddress(text: string): Address | undefined {
  return isIP(text) ? ipaddr.process(text.replace(/%.*/, '')) : undefined;
}

/** An address as a socket or a proxy gives it, perhaps IPv4-mapped or with a port, in its usual form. */
export function plainAddress(text: string): string | undefined {
  return parseAddress(text.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3'))?.toString();
}

export function parseRange(typed: string): Range | undefined {
  const [, text = '', prefix] =
    /^\[?([^\s/[\]]+)\]?(?:\s*\/\s*(\d{1,3}))?$/.exec(typed.trim()) ?? [];
  const address = parseAddress(text);
  if (!address) return undefined;
  const most = address.kind() === 'ipv4' ? 32 : 128;
  // An IPv4-mapped range counts its bits from the start of the IPv6 address.
  const bits =
    prefix === undefined ? most : Number(prefix) - (most === 32 && text.includes(':') ? 96 : 0);
  return bits >= 0 && bits <= most ? [address, bits] : undefined;
}

/** The one way to write a range: its first address, and its length unless it is a single one. */
export function requireRange(typed: string): string {
  const range = parseRange(typed);
  if (!range)
    throw new UserError(
      `"${typed}" is not an address or a range.`,
      'Write it as 192.0.2.7, 192.0.2.0/24 or 2001:db8::/32.',
    );
  const [address, bits] = range;
  const [Kind, most] = address.kind() === 'ipv4' ? [ipaddr.IPv4, 32] : [ipaddr.IPv6, 128];
  return bits === most
    ? address.toString()
    : `${Kind.networkAddressFromCIDR(`${address.toString()}/${bits}`).toString()}/${bits}`;
}

/** A test of plain addresses against these ranges. A malformed range covers nothing. */
export function matcherOf(ranges: readonly string[]): (address: string) => boolean {
  const parsed = ranges.map(parseRange).filter((range) => range !== undefined);
  return (text) => {
    const address = parseAddress(text);
    return parsed.some(
      ([network, bits]) => network.kind() === address?.kind() && address.match(network, bits),
    );
  };
}

/** Lists are pasted with commas, semicolons, spaces or line breaks. */
export function splitRanges(typed: readonly string[]): string[] {
  return typed
    .join(' ')
    .replace(/\s*\/\s*/g, '/')
    .split(/[\s,;]+/)
    .filter(Boolean);
}
