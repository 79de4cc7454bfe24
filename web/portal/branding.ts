import type { Branding } from '../../src/core/api';
import { useCompany } from '../kit/state/company';
import { readStored, writeStored } from '../kit/state/storage';
import { callApi } from './api';

const KEY = 'demoportal_api_key';

/** Moves a `?key=` out of the address bar, and brands the portal with it. */
export function takeBrandKey(): void {
  const url = new URL(location.href);
  const apiKey = url.searchParams.get('key') ?? readStored('sessionStorage', KEY);
  if (url.searchParams.has('key')) {
    url.searchParams.delete('key');
    history.replaceState(history.state, '', url);
    writeStored('sessionStorage', KEY, apiKey || undefined);
  }
  if (!apiKey) return;
  callApi<Branding>('/branding', { apiKey })
    .catch(() => callApi<Branding>('/functions/fetch-branding', { apiKey }))
    .then(({ companyName }) => useCompany.setState(companyName, true))
    .catch((error: unknown) => console.warn('The portal stays unbranded', error));
}

export function usePortalName(): string {
  const company = useCompany();
  return company ? `${company} Demo Portal` : 'Demo Portal';
}
