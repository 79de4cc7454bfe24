import type { IncomingMessage } from 'node:http';
import type { TLSSocket } from 'node:tls';
import { matcherOf, plainAddress } from '../services/ip-ranges';
import type { Host, Hosts } from './hosts';

/** Who a request is from, and which of our sites it is for. */
export interface Arrival extends Host {
  address: string;
}

const UNKNOWN = 'unknown';
const arrivals = new WeakMap<IncomingMessage, Arrival>();
const listIn = (header: string | string[] | undefined): string[] =>
  String(header ?? '')
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);

/** Gives the function that each request and socket passes first. It gives nothing for a host that is not ours. */
export function reception(
  hosts: Hosts,
  trustedProxies: string[] = [],
): (request: IncomingMessage) => Arrival | undefined {
  const isProxy = trustedProxies.length > 0 ? matcherOf(trustedProxies) : (): boolean => false;
  // A connection's many requests have one peer.
  const peers = new WeakMap<object, string>();
  return (request) => {
    const { socket, headers } = request;
    let address = peers.get(socket) ?? plainAddress(socket.remoteAddress ?? '') ?? UNKNOWN;
    peers.set(socket, address);
    const secure = Boolean((socket as TLSSocket).encrypted);
    const proxied = isProxy(address);
    const host =
      (proxied && hosts.at(secure, listIn(headers['x-forwarded-host']).at(-1))) ||
      hosts.at(secure, headers.host);
    if (!host) return undefined;
    // Each trusted proxy vouches for the hop before it. Anything earlier is the client's own word.
    const hops = proxied ? listIn(headers['x-forwarded-for']) : [];
    while (hops.length > 0 && isProxy(address)) address = plainAddress(hops.pop() ?? '') ?? UNKNOWN;
    const arrival = { ...host, address };
    arrivals.set(request, arrival);
    return arrival;
  };
}

export function arrivalOf(request: IncomingMessage): Arrival {
  const arrival = arrivals.get(request);
  if (!arrival) throw new Error('This request did not come through the reception.');
  return arrival;
}

/** Programs send no Origin. A page's must be the very site that it is calling. */
export function isOwnOrigin(request: IncomingMessage): boolean {
  const { origin } = request.headers;
  return origin === undefined || origin === arrivalOf(request).origin;
}
