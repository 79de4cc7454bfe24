import { IP_CACHE_MINUTES, MOST_RETENTION_DAYS, type PortalSettings } from '../core/admin';
import { UserError } from '../core/errors';
import { oneLine } from '../core/text';
import type { StoreData } from '../store/schema';
import { change, pruneLogs, type Caller } from './change';

export function portalSettingsOf({
  browserName,
  ipAccess,
  logRetentionDays,
}: StoreData): PortalSettings {
  return { browserName, ipCacheMinutes: ipAccess.cacheDurationMinutes, logRetentionDays };
}

export async function changePortalSettings(
  caller: Caller,
  given: Partial<PortalSettings>,
): Promise<PortalSettings> {
  const { browserName, ipCacheMinutes, logRetentionDays: days } = given;
  if (ipCacheMinutes !== undefined && !IP_CACHE_MINUTES.includes(ipCacheMinutes))
    throw new UserError(
      `The IP cache lasts one of these numbers of minutes: ${IP_CACHE_MINUTES.join(', ')}.`,
    );
  if (days !== undefined && !(Number.isInteger(days) && days >= 1 && days <= MOST_RETENTION_DAYS))
    throw new UserError(
      `Logs are kept for a whole number of days, from 1 to ${MOST_RETENTION_DAYS}.`,
    );
  const data = await change(caller, 'settings.change', given, (draft) => {
    if (browserName !== undefined)
      draft.browserName = oneLine(browserName, "The browser's name", 60);
    draft.ipAccess.cacheDurationMinutes = ipCacheMinutes ?? draft.ipAccess.cacheDurationMinutes;
    draft.logRetentionDays = days ?? draft.logRetentionDays;
  });
  if (days !== undefined) await pruneLogs(caller.store.folder, data, caller.now());
  return portalSettingsOf(data);
}
