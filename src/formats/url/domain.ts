import { parse } from 'tldts';

export interface DomainParts {
  subdomain: string;
  /** What somebody registered, such as `example.co.uk`. */
  domain: string;
  /** The domain without its suffix. */
  name: string;
  suffix: string;
  /** The suffix is a hosting service's, whose customers each get a name under it. */
  shared: boolean;
  /** The suffix is in the Public Suffix List. */
  listed: boolean;
}

/** By the whole Public Suffix List, as browsers use it: the private section too. */
export function domainParts(host: string): DomainParts | undefined {
  // tldts overlooks an empty first label.
  if (host.startsWith('.')) return undefined;
  const parts = parse(host.toLowerCase().replace(/\.$/, ''), {
    allowPrivateDomains: true,
    extractHostname: false,
  });
  if (!parts.domain || !parts.domainWithoutSuffix || !parts.publicSuffix) return undefined;
  return {
    subdomain: parts.subdomain ?? '',
    domain: parts.domain,
    name: parts.domainWithoutSuffix,
    suffix: parts.publicSuffix,
    shared: Boolean(parts.isPrivate),
    listed: Boolean(parts.isIcann) || Boolean(parts.isPrivate),
  };
}

/** In the form that it was given, Unicode or punycode. An IP address or a bare suffix has none. */
export function registrableDomain(host: string | null): string | null {
  return domainParts(host ?? '')?.domain ?? null;
}
