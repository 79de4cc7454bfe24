import { explain } from '../../core/errors';
import { DEFAULT_PORT, listenOnLoopback } from '../../server/listen';
import { readPreferences } from '../../store/preferences';
import { Store } from '../../store/store';
import { dataDir } from '../data-dir';
import type { GlobalFlags, ReportFlags } from '../flags';
import { onStop, withLifetime } from '../lifetime';
import { report, say } from '../output';
import { startPortal } from '../portal';

export interface ServeFlags extends GlobalFlags, ReportFlags {
  port?: number;
  open?: boolean;
  dev?: boolean;
}

export function serve(flags: ServeFlags): Promise<void> {
  return withLifetime(async (lifetime) => {
    const store = new Store(dataDir(flags));
    const listening = await listenOnLoopback(
      flags.port ?? (await readPreferences(store.folder)).port ?? DEFAULT_PORT,
    );
    lifetime.defer(listening.close);
    const { server, live } = await startPortal(lifetime, store, listening, flags.dev);
    live.faults.add((error) => say(`${explain(error)}\nStill serving the settings as they were.`));

    report(flags, { url: server.url }, server.url);
    say('The portal is ready. Ctrl+C stops it.');
    if (flags.open) {
      const { default: open } = await import('open');
      const failed = (): void => say('No browser could be opened. Open that address yourself.');
      await open(server.url).then((opener) => opener.on('error', failed), failed);
    }
    await new Promise<void>((resolve) => onStop(lifetime, resolve));
  });
}
