import { hostname, networkInterfaces } from 'node:os';
import type { SiteRole } from '../core/lab';
import { Sites, originOf } from './sites';

/** How the portal is reached from other machines. With none of it, it is not. */
export interface Hosting {
  /** The address that is bound besides loopback. */
  host?: string;
  /** It ends TLS itself. */
  tls?: boolean;
  publicUrl?: string;
  labDomain?: string;
  toyPorts?: ReadonlyMap<SiteRole, number>;
  trustedProxies?: string[];
  upstream?: string;
}

export interface Host {
  site: SiteRole | 'portal';
  /** As the browser has it, which behind a proxy is not as the request arrives. */
  origin: string;
  sites: Sites;
}

export const isEveryAddress = (host: string | undefined): boolean =>
  host === '0.0.0.0' || host === '::';

/** This machine's addresses on its networks, IPv4 first. */
export function ownAddresses(host: string | undefined): string[] {
  if (!isEveryAddress(host)) return host ? [host] : [];
  // A Content-Security-Policy cannot name an IPv6 address, so the toy sites need IPv4 or a name.
  return Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(
      ({ internal, family, scopeid }) =>
        !internal && (family === 'IPv4' || (host === '::' && !scopeid)),
    )
    .toSorted((a, b) => a.family.localeCompare(b.family))
    .map(({ address }) => address);
}

/** Every origin that this server answers to. An exact match, port and all, is what defeats DNS rebinding. */
export class Hosts {
  readonly local: Sites;
  /** The best way in for someone on another machine. */
  readonly outside?: Sites;
  readonly #byOrigin = new Map<string, Host>();

  constructor(port: number, { host, tls, publicUrl, labDomain, toyPorts = new Map() }: Hosting) {
    const scheme = tls ? 'https' : 'http';
    const names = [
      ...ownAddresses(host),
      ...(isEveryAddress(host) ? [hostname(), `${hostname()}.local`] : []),
    ];
    const portals = [
      ...(publicUrl ? [publicUrl] : []),
      ...names
        .filter((name) => /^[\w.:-]+$/.test(name))
        .map((name) => originOf(scheme, name, port)),
    ];
    const layouts = portals.map((portal) =>
      labDomain && portal === publicUrl
        ? Sites.underDomain(portal, labDomain)
        : Sites.byPort(
            portal,
            portal.startsWith(`${scheme}:`) && !portal.includes('[') ? toyPorts : new Map(),
          ),
    );
    this.outside = layouts[0];
    // Later ones replace earlier ones, so the public URL wins over an address, and this machine over both.
    for (const sites of layouts.toReversed()) this.#add(sites, !tls);

    this.local = Sites.onThisMachine(originOf('http', 'localhost', port), port);
    for (const each of tls ? ['https', 'http'] : ['http'])
      for (const name of ['[::1]', '127.0.0.1', 'localhost'])
        this.#add(Sites.onThisMachine(originOf(each, name, port), port), false);
  }

  at(secure: boolean, host: string | undefined): Host | undefined {
    return this.#byOrigin.get(`${secure ? 'https' : 'http'}://${host?.toLowerCase()}`);
  }

  #add(sites: Sites, behindProxy: boolean): void {
    for (const [site, origin] of [...sites.toys, ['portal', sites.portal] as const])
      this.#byOrigin.set(behindProxy ? origin.replace('https:', 'http:') : origin, {
        site,
        origin,
        sites,
      });
  }
}
