import { randomBytes } from 'node:crypto';
import express from 'express';
import type { RunFeed } from '../core/run';
import type { StageEvent } from '../core/stage';
import type { Runs } from '../runs/runs';
import { BrandKeys } from '../services/brand-keys';
import type { LiveStore } from '../services/live-store';
import type { ServerContext } from './context';
import { reportFailedRequest } from './lab-runs';
import type { Listening } from './listen';
import { builtPortal, portalSite } from './portal-site';
import { runFeed } from './run-feed';
import { Seats } from './seats';
import { Sites } from './sites';
import { createSocket } from './socket';
import { toySites } from './toy-sites';

export interface ServerOptions {
  listening: Listening;
  live: LiveStore;
  runs: Runs;
  version: string;
  dist: string;
  loadAssessor: ServerContext['loadAssessor'];
  /** The checkout's web folder. With it, the portal's pages come from Vite. */
  devRoot?: string;
}

export interface PortalServer {
  url: string;
  operatorToken: string;
  brands: BrandKeys;
  seats: Seats;
  runs: RunFeed;
  /** Resolves once a browser has the portal's script, and for a while needs nothing more. */
  scriptSent: Promise<void>;
  /** For a stage to pass on the network errors and the downloads that it sees. */
  witness: (event: StageEvent) => void;
  close: () => Promise<void>;
}

export async function startServer({
  listening,
  devRoot,
  ...parts
}: ServerOptions): Promise<PortalServer> {
  const sites = new Sites(listening.port);
  const operatorToken = randomBytes(32).toString('base64url');
  const context: ServerContext = {
    ...parts,
    sites,
    brands: new BrandKeys(parts.live),
    seats: new Seats(sites.portal),
    operatorToken,
  };
  const dev = devRoot ? await (await import('./dev-portal')).startDevPortal(devRoot) : undefined;
  const portal = portalSite(context, dev?.pages ?? builtPortal(context));
  const toys = toySites(context);

  const app = express().disable('x-powered-by');
  const scriptSent = new Promise<void>((resolve) =>
    app.get(/^\/assets\/.*\.js$/, (_request, response, next) => {
      response.on('finish', resolve);
      next();
    }),
  );
  app.use((request, response, next) => {
    const named = sites.siteAt(request.headers.host);
    // The one HTTPS site answers only over TLS, and no other does.
    const site = request.secure === (named === 'secure') ? named : undefined;
    if (site === 'portal') portal(request, response, next);
    else if (site) toys(request, response, next);
    else response.status(403).type('text').send(`Unknown host. The portal is at ${sites.portal}\n`);
  });

  const socket = createSocket(context);
  for (const server of listening.servers) server.on('request', app).on('upgrade', socket.upgrade);

  return {
    url: sites.portal,
    operatorToken,
    brands: context.brands,
    seats: context.seats,
    scriptSent,
    runs: runFeed(context),
    witness(event) {
      if (event.type === 'request-failed') reportFailedRequest(context, event.url, event.error);
      if (event.type === 'download') context.runs.noteDownload(event.file);
    },
    async close() {
      socket.close();
      await Promise.all([listening.close(), dev?.close()]);
    },
  };
}
