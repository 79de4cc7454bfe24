import type { Branding } from '../../../src/core/api';
import { BRAND_KEY, useBrandKey, useCompany, useLogos } from '../../kit/state/company';
import { kept, shaped } from '../../kit/state/kept';
import { writeStored } from '../../kit/state/storage';
import { callApi, statusOf } from '../../kit/api';

import { sendOnce, serverMessages } from '../socket';

const CACHE_MS = 3_600_000;

export type CachedBranding = Branding & { timestamp: number };

const isBranding = shaped<Branding>({ companyName: 'string' });
const isCached = shaped<CachedBranding>({ companyName: 'string', timestamp: 'number' });

export const branding = kept('sessionStorage', 'demoportal_branding', (stored) =>
  isCached(stored) ? stored : undefined,
);

async function fetchFrom(path: string, apiKey: string): Promise<Branding> {
  const found = await callApi(path, { body: { apiKey } });
  if (!isBranding(found)) throw new Error(`${path} gave no brand`);
  return found;
}

async function fetchBranding(apiKey: string): Promise<CachedBranding> {
  const found = await fetchFrom('/branding', apiKey).catch(() =>
    fetchFrom('/functions/fetch-branding', apiKey),
  );
  const clean = async (svg: string | null): Promise<string | null> =>
    svg ? (await import('./sanitise-logo')).sanitiseLogo(svg) : null;
  return {
    ...found,
    logoSvgLight: await clean(found.logoSvgLight),
    logoSvgDark: await clean(found.logoSvgDark),
    timestamp: Date.now(),
  };
}

/** A key that the server does not know unbrands the portal. A server that is down changes nothing. */
export async function refreshBranding(): Promise<void> {
  const { key } = useBrandKey.getState();
  const stillWanted = (): boolean => useBrandKey.getState().key === key;
  if (!key) return;
  useBrandKey.setState({ refreshing: true });
  try {
    const fresh = await fetchBranding(key);
    if (stillWanted()) branding.set(fresh);
  } catch (error) {
    if (stillWanted() && statusOf(error) === 404) branding.set(undefined);
    throw error;
  } finally {
    useBrandKey.setState({ refreshing: false });
  }
}

const refreshQuietly = (): Promise<void> =>
  refreshBranding().catch((error: unknown) =>
    console.warn('The branding could not be fetched', error),
  );

/** An empty key unbrands the portal. */
export function brandWith(key: string): Promise<void> {
  if (key !== useBrandKey.getState().key) branding.set(undefined);
  useBrandKey.setState({ key });
  writeStored('sessionStorage', BRAND_KEY, key || undefined);
  return refreshQuietly();
}

/** Moves a `?key=` out of the address bar, and brands the portal with it. */
export function takeBrandKey(): void {
  const url = new URL(location.href);
  const key = url.searchParams.get('key');
  if (key === null) return;
  url.searchParams.delete('key');
  history.replaceState(history.state, '', url);
  // The portal itself carries the key from page to page and into new tabs, which is no new visit.
  if (
    key.trim() !== useBrandKey.getState().key &&
    !document.referrer.startsWith(`${location.origin}/`)
  )
    sendOnce({ type: 'arrived', key: key.trim().slice(0, 200) });
  void brandWith(key.trim());
}

export function startBranding(): void {
  const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
  const usualIcon = icon?.href ?? '';
  let expiry: number | undefined;
  const expire = (): void => {
    branding.set(undefined);
    void refreshQuietly();
  };
  const msLeft = (): number => (branding.get()?.timestamp ?? 0) + CACHE_MS - Date.now();

  function apply(): void {
    const { companyName, faviconDataUrl, logoSvgLight, logoSvgDark } = branding.get() ?? {};
    useLogos.setState({ light: logoSvgLight, dark: logoSvgDark });
    useCompany.setState(companyName, true);
    const href = String(faviconDataUrl).startsWith('data:image/')
      ? String(faviconDataUrl)
      : usualIcon;
    if (icon && icon.href !== href) icon.href = href;
    clearTimeout(expiry);
    if (branding.get()) expiry = window.setTimeout(expire, msLeft());
  }

  if (msLeft() <= 0 || !useBrandKey.getState().key) branding.set(undefined);
  branding.subscribe(apply);
  serverMessages.add(({ type }) => type === 'brand-ended' && void refreshQuietly());
  apply();
  if (new URLSearchParams(location.search).has('key')) takeBrandKey();
  else if (!branding.get()) void refreshQuietly();
}

export function withBrandKey(path: string): string {
  const { key } = useBrandKey.getState();
  return key ? `${path}?key=${encodeURIComponent(key)}` : path;
}

export function usePortalName(): string {
  const company = useCompany();
  return company ? `${company} Demo Portal` : 'Demo Portal';
}
