import { randomBytes } from 'node:crypto';
import { Runs } from '../runs/runs';
import type { Hosting } from '../server/hosts';
import type { Listening } from '../server/listen';
import type { PortalServer } from '../server/server';
import { LiveStore } from '../services/live-store';
import { announceServer } from '../store/running-servers';
import type { Store } from '../store/store';
import type { Lifetime } from './lifetime';
import { VERSION, packagePath } from './package';

export interface Portal {
  server: PortalServer;
  live: LiveStore;
}

export async function startPortal(
  lifetime: Lifetime,
  store: Store,
  listening: Listening,
  hosting: Hosting = {},
  dev = false,
): Promise<Portal> {
  const live = await LiveStore.open(store);
  lifetime.defer(live.close);
  const runs = new Runs({ now: Date.now, randomBytes });
  lifetime.defer(() => runs.close());

  const { startServer } = await import('../server/server');
  const devRoot = dev ? packagePath('web') : undefined;
  const server = await startServer({
    async loadAssessor() {
      const { assessVisitor } = await import('./run-assessment');
      return (portal, seat, order) => assessVisitor(portal, seat, order, lifetime.signal);
    },
    loadTabShows: async () => (await import('./tab-shows')).tabShows,
    listening,
    hosting,
    live,
    runs,
    version: VERSION,
    dist: packagePath('dist'),
    devRoot,
  });
  lifetime.defer(server.close);
  lifetime.defer(
    announceServer(store.folder, {
      pid: process.pid,
      url: server.url,
      operatorToken: server.operatorToken,
      joinUrl: server.hosts.outside?.portal,
      upstream: hosting.upstream,
    }),
  );
  return { server, live };
}
