import { oneLine } from '../core/text';
import type { StoreData } from '../store/schema';
import { change, type Caller } from './change';

export interface PortalSettings {
  browserName: string;
  ipCacheMinutes: number;
}

export function portalSettingsOf({ browserName, ipAccess }: StoreData): PortalSettings {
  return { browserName, ipCacheMinutes: ipAccess.cacheDurationMinutes };
}

export async function changePortalSettings(
  caller: Caller,
  { browserName, ipCacheMinutes }: Partial<PortalSettings>,
): Promise<PortalSettings> {
  const data = await change(caller, 'settings.change', { browserName, ipCacheMinutes }, (draft) => {
    if (browserName !== undefined)
      draft.browserName = oneLine(browserName, "The browser's name", 60);
    if (ipCacheMinutes !== undefined) draft.ipAccess.cacheDurationMinutes = ipCacheMinutes;
  });
  return portalSettingsOf(data);
}
