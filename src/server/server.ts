import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import express from 'express';
import type { RunFeed } from '../core/run';
import type { StageEvent } from '../core/stage';
import type { Runs } from '../runs/runs';
import { BrandKeys } from '../services/brand-keys';
import type { LiveStore } from '../services/live-store';
import { Recorder } from '../services/recorder';
import { hashToken } from '../services/sessions';
import { api } from './api';
import { arrivalOf, reception } from './arrival';
import type { ServerContext } from './context';
import { Controllers } from './controllers';
import { Functions } from './functions';
import { Gate } from './gate';
import { Hosts, type Hosting } from './hosts';
import { answerErrors } from './http-error';
import type { Listening } from './listen';
import { builtPortal, portalSite } from './portal-site';
import { runFeed } from './run-feed';
import { Seats } from './seats';
import { createSocket } from './socket';
import { reportStoppedRequest } from './stopped-requests';
import { toySites } from './toy-sites';
import { Visitors } from './visitors';

export interface ServerOptions {
  listening: Listening;
  hosting: Hosting;
  live: LiveStore;
  runs: Runs;
  version: string;
  dist: string;
  loadAssessor: ServerContext['loadAssessor'];
  loadTabShows: ServerContext['loadTabShows'];
  /** The checkout's web folder. With it, the portal's pages come from Vite. */
  devRoot?: string;
}

export interface PortalServer {
  /** On this machine. */
  url: string;
  hosts: Hosts;
  operatorToken: string;
  brands: BrandKeys;
  seats: Seats;
  controllers: Controllers;
  runs: RunFeed;
  /** Resolves once a browser has the portal's main script (the `frame` chunk), and for a while needs nothing more. */
  scriptSent: Promise<void>;
  /** For a stage to pass on the network errors and the downloads that it sees. */
  witness: (event: StageEvent) => void;
  close: () => Promise<void>;
}

function createContext({ listening, devRoot: _devRoot, ...parts }: ServerOptions): ServerContext {
  const { live, hosting } = parts;
  const hosts = new Hosts(listening.port, hosting);
  const operatorToken = randomBytes(32).toString('base64url');
  const [brands, recorder, seats] = [
    new BrandKeys(live),
    new Recorder(live),
    new Seats(hosts.local.portal),
  ];
  const functions = new Functions(live, {
    url: hosts.local.portal,
    operatorToken,
    upstream: hosting.upstream,
  });
  const { name: cookie, value: stagePass } = listening.stagePass;
  return {
    ...parts,
    hosts,
    operatorToken,
    brands,
    recorder,
    seats,
    functions,
    controllers: new Controllers(),
    sites: hosts.local,
    gate: new Gate(live, recorder, { operatorToken, stagePass, cookie }, (path) =>
      seats.awaits(path),
    ),
    visitors: new Visitors({ live, brands, recorder, functions }),
  };
}

/** A run's id opens its toy pages, so the log has only a hash of it. */
function recordVerdicts({ runs, recorder }: ServerContext): () => void {
  const recorded = new WeakMap<object, string>();
  return runs.subscribe(({ id, verdict }) => {
    const run = runs.get(id);
    if (!run || !verdict || recorded.get(run) === verdict.outcome) return;
    recorded.set(run, verdict.outcome);
    recorder.verdict(hashToken(id).slice(0, 12), verdict);
  });
}

export async function startServer(options: ServerOptions): Promise<PortalServer> {
  const { listening, devRoot, hosting } = options;
  const context = createContext(options);
  const { hosts, gate, recorder } = context;
  const dev = devRoot ? await (await import('./dev-portal')).startDevPortal(devRoot) : undefined;
  const upstream = hosting.upstream
    ? (await import('./upstream')).upstreamRoutes(context, hosting.upstream)
    : undefined;
  const [calls, pages, toys] = [
    api(context, upstream),
    portalSite(context, dev?.pages ?? builtPortal(context)),
    toySites(context),
  ];
  const isPortal = (request: IncomingMessage): boolean => arrivalOf(request).site === 'portal';
  const receive = reception(hosts, hosting.trustedProxies);

  // Answers are either never cached or files with tags of their own.
  const app = express().disable('x-powered-by').disable('etag');
  app.use((request, response, next) => {
    if (receive(request)) return gate.guard(request, response, next);
    const overTls = hosting.tls && hosts.at(true, request.headers.host);
    if (overTls) response.redirect(308, overTls.origin + request.url.replace(/^[^/].*/s, '/'));
    else
      response
        .status(403)
        .type('text')
        .send(`Unknown host. The portal is at ${(hosts.outside ?? hosts.local).portal}\n`);
  });
  app.use('/api', (request, response, next) =>
    isPortal(request) ? calls(request, response, next) : next(),
  );
  const scriptSent = new Promise<void>((resolve) =>
    app.get(/^\/assets\/frame-.*\.js$/, (_request, response, next) => {
      response.on('finish', resolve);
      next();
    }),
  );
  app
    .use((request, response, next) => (isPortal(request) ? pages : toys)(request, response, next))
    .use(answerErrors);

  const socket = createSocket(context, receive);
  for (const server of listening.servers) server.on('request', app).on('upgrade', socket.upgrade);
  const stopRecording = recordVerdicts(context);

  return {
    url: hosts.local.portal,
    hosts,
    operatorToken: context.operatorToken,
    brands: context.brands,
    seats: context.seats,
    controllers: context.controllers,
    scriptSent,
    runs: runFeed(context),
    witness(event) {
      if (event.type === 'request-failed' || event.type === 'diverted')
        reportStoppedRequest(context, event);
      if (event.type === 'download') context.runs.noteDownload(event.file);
    },
    async close() {
      stopRecording();
      socket.close();
      await Promise.all([listening.close(), dev?.close()]);
      await recorder.close();
    },
  };
}
