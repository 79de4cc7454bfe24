import { randomBytes } from 'node:crypto';
import { Runs } from '../runs/runs';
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
  dev = false,
): Promise<Portal> {
  const live = await LiveStore.open(store);
  lifetime.defer(live.close);
  const runs = new Runs({ now: Date.now, randomBytes });
  lifetime.defer(() => runs.close());

  const { startServer } = await import('../server/server');
  const devRoot = dev ? packagePath('web') : undefined;
  const server: PortalServer = await startServer({
    async loadAssessor() {
      const { assessVisitor } = await import('./run-assessment');
      return (seat, order) => assessVisitor(server, seat, order, lifetime.signal);
    },
    listening,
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
    }),
  );
  return { server, live };
}
