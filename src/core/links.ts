import type { AttackType } from './simulator';

export interface LinkOptions {
  /** A brand's key. */
  key?: string;
  attack?: AttackType;
  auto?: boolean;
  delay?: number;
  theme?: string;
  lang?: string;
  perf?: boolean;
}

/** `address` is a portal path with any query of its own; `base` may have a path prefix. */
export function buildLink(base: string, address: string, options: LinkOptions): string {
  const { origin, pathname } = new URL(base);
  const url = new URL(origin + pathname.replace(/\/$/, '') + address);
  const query = {
    key: options.key,
    attack: options.attack,
    auto: options.auto ? 'true' : undefined,
    delay: options.delay?.toString(),
    theme: options.theme,
    lang: options.lang,
    perf: options.perf === false ? 'false' : undefined,
  };
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, value);
  }
  return url.href;
}

/** The address as an http(s) URL, or undefined. */
export function webUrl(address: string): URL | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

/** An address without its query, fragment or trailing slash. */
export function pathOf(address: string): string {
  return address.replace(/[?#].*$/s, '').replace(/(.)\/$/, '$1');
}

/** What someone asks for in a link. It is checked by the catalog's link builder. */
export interface LinkOrder extends Pick<LinkOptions, 'auto' | 'delay' | 'perf'> {
  /** A path, an id or a tile's title. */
  target: string;
  customer?: string;
  attack?: string;
  theme?: string;
  lang?: string;
  /** Such as `7d`. */
  expires?: string;
  label?: string;
}

/** Whether the address leads each machine to itself. */
export function isLocalOnly(address: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}
