import { changePortalSettings, portalSettingsOf } from '../../services/portal-settings';
import { cliCaller, type AdminFlags } from '../caller';
import { report, table } from '../output';

export async function settings(
  flags: AdminFlags & { browserName?: string; ipCache?: string; logRetention?: number },
): Promise<void> {
  const caller = cliCaller(flags);
  const { browserName, ipCache, logRetention } = flags;
  const now =
    (browserName ?? ipCache ?? logRetention) === undefined
      ? portalSettingsOf(await caller.store.read())
      : await changePortalSettings(caller, {
          browserName,
          ipCacheMinutes: ipCache === undefined ? undefined : Number(ipCache),
          logRetentionDays: logRetention,
        });
  report(
    flags,
    now,
    table([
      ['browser-name', now.browserName],
      ['ip-cache', `${now.ipCacheMinutes} minutes`],
      ['log-retention', `${now.logRetentionDays} days`],
    ]),
  );
}
