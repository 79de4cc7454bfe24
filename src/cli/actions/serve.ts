import { explain } from '../../core/errors';
import { DEFAULT_PORT } from '../../server/listen';
import { readPreferences } from '../../store/preferences';
import { Store } from '../../store/store';
import { dataDir } from '../data-dir';
import type { GlobalFlags, ReportFlags } from '../flags';
import { describeHosting, host, type HostingFlags } from '../hosting';
import { onStop, withLifetime } from '../lifetime';
import { report, say } from '../output';
import { startPortal } from '../portal';

export interface ServeFlags extends GlobalFlags, ReportFlags, HostingFlags {
  port?: number;
  open?: boolean;
  dev?: boolean;
}

export function serve(flags: ServeFlags): Promise<void> {
  return withLifetime(async (lifetime) => {
    const store = new Store(dataDir(flags));
    const port = flags.port ?? (await readPreferences(store.folder)).port ?? DEFAULT_PORT;
    const { listening, hosting } = await host(flags, port, lifetime);
    const { server, live } = await startPortal(lifetime, store, listening, hosting, flags.dev);
    live.faults.add((error) => say(`${explain(error)}\nStill serving the settings as they were.`));

    const url =
      hosting.publicUrl ?? (hosting.tls ? server.url.replace('http:', 'https:') : server.url);
    report(flags, { url, localUrl: server.url, joinUrl: server.hosts.outside?.portal }, url);
    await describeHosting(hosting, server.hosts);
    say('The portal is ready. Ctrl+C stops it.');
    if (flags.open) {
      const { default: open } = await import('open');
      const failed = (): void => say('No browser could be opened. Open that address yourself.');
      await open(url).then((opener) => opener.on('error', failed), failed);
    }
    await new Promise<void>((resolve) => onStop(lifetime, resolve));
  });
}
