import type { Branding } from '../../src/core/api';
import { useCompany } from '../kit/state/company';
import { readStored, writeStored } from '../kit/state/storage';
import { callApi } from './api';

const KEY = 'demoportal_api_key';

let current: string | undefined;

/** An empty or unknown key leaves the portal unbranded. */
export async function brandWith(apiKey: string): Promise<void> {
  if (apiKey === current) return;
  current = apiKey;
  writeStored('sessionStorage', KEY, apiKey || undefined);
  if (!apiKey) return useCompany.setState(undefined, true);
  try {
    const { companyName } = await callApi<Branding>('/branding', { apiKey }).catch(() =>
      callApi<Branding>('/functions/fetch-branding', { apiKey }),
    );
    useCompany.setState(companyName, true);
  } catch (error) {
    console.warn('The portal stays unbranded', error);
  }
}

/** Moves a `?key=` out of the address bar, and brands the portal with it. */
export function takeBrandKey(): void {
  const url = new URL(location.href);
  void brandWith(url.searchParams.get('key') ?? readStored('sessionStorage', KEY) ?? '');
  if (!url.searchParams.has('key')) return;
  url.searchParams.delete('key');
  history.replaceState(history.state, '', url);
}

export function withBrandKey(path: string): string {
  return current ? `${path}?key=${encodeURIComponent(current)}` : path;
}

export function usePortalName(): string {
  const company = useCompany();
  return company ? `${company} Demo Portal` : 'Demo Portal';
}
