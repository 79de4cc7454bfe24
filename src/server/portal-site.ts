import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import { Router, type RequestHandler } from 'express';
import helmet from 'helmet';
import sirv from 'sirv';
import { REDIRECTS } from '../catalog/redirects';
import { findRoute } from '../catalog/routes';
import { AGENT_PATH } from '../core/agent';
import { placeOf } from '../core/leak';
import { pathOf } from '../core/links';
import { PAIR_PATH } from '../core/pairing';
import { agentScript } from './agent-script';
import { arrivalOf } from './arrival';
import { asSeenBy, type ServerContext } from './context';
import { personalVisit } from './run-feed';

const indexPage = (dist: string): string => readFileSync(path.join(dist, 'web/index.html'), 'utf8');

/** The page has one inline script, which sets light or dark without costing a request. */
function inlineScriptHash(dist: string): string {
  const [, script = ''] = /<script>(.*?)<\/script>/s.exec(indexPage(dist)) ?? [];
  return `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
}

/**
 * An address bar runs the page of a familiar address while it is being typed. That page would apply its link's
 * language and theme to every tab, and start its attack unseen. Once refused, it is loaded in the usual way on Enter.
 */
const refusePrerender: RequestHandler = (request, response, next) => {
  if (request.get('Sec-Purpose')?.includes('prerender'))
    response.status(503).set('Cache-Control', 'no-store').end();
  else next();
};

export function portalSite(context: ServerContext, pages: RequestHandler): Router {
  const toys = (request: IncomingMessage): string => arrivalOf(request).sites.toyOrigins.join(' ');
  const headers = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", inlineScriptHash(context.dist)],
        // The toast library adds a style element of its own.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:'],
        connectSrc: ["'self'", toys],
        // 'self' is for the page-load test's page; no other page of the portal lets itself be framed.
        // Without blob:, Firefox stops a toy frame from saving a file, as if it had caught an attack.
        frameSrc: ["'self'", 'blob:', toys],
        frameAncestors: ["'none'"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
      },
    },
    // The agent reaches a toy tab through the handle that opened it.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: false,
  });

  return Router()
    .use(headers, refusePrerender)
    .get(AGENT_PATH, agentScript(context.dist))
    .get(`${PAIR_PATH}/:token`, context.seats.pair)
    .get('/personal/:place', (request, response, next) => {
      const place = placeOf(`personal:${request.params.place}`);
      const whyNot = arrivalOf(request).sites.whyNot();
      // Each visit starts a run, which is not for other sites to do.
      if (!place || request.get('Sec-Fetch-Site') === 'cross-site') next();
      else if (whyNot) response.status(404).type('text').send(`${whyNot}\n`);
      else
        response
          .set('Cache-Control', 'no-store')
          .redirect(personalVisit(asSeenBy(context, request), place));
    })
    .use((request, response, next) => {
      const to = REDIRECTS.get(pathOf(request.path));
      if (to) response.redirect(to + request.url.slice(request.path.length));
      else next();
    })
    .use(pages);
}

export function builtPortal({ dist }: ServerContext): RequestHandler {
  const folder = path.join(dist, 'web');
  const index = indexPage(dist);
  const files = sirv(folder, {
    // Look at the disk on each request: a file that a rebuild removed is then a 404, not a crash.
    dev: true,
    etag: true,
    gzip: true,
    extensions: [],
    setHeaders: (response, name) => {
      // Built assets have their content's hash in their name.
      const lasting = name.startsWith('/assets/');
      response.setHeader(
        'Cache-Control',
        lasting ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return (request, response) =>
    files(request, response, () => {
      // The portal draws its own not-found page.
      response
        .status(findRoute(request.path) ? 200 : 404)
        .set('Cache-Control', 'no-cache')
        .type('html')
        .send(index);
    });
}
