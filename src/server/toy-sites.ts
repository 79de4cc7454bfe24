import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import { Router, static as serveFiles, text, type Request, type Response } from 'express';
import { AGENT_PATH } from '../core/agent';
import type { SiteRole } from '../core/lab';
import { ASIDE, type ToyRequest } from '../labs/kit/toy';
import type { Run } from '../runs/run';
import { agentScript } from './agent-script';
import { arrivalOf } from './arrival';
import { asSeenBy, type ServerContext } from './context';
import { BODY_LIMIT, answerErrors } from './http-error';
import { toyContext, toyOf } from './lab-runs';
import { NOT_CROSS_SITE, type Sites } from './sites';
import { kitHandler } from './toy-kit-routes';
import { sendToyReply } from './toy-page';

export function toyRequest(
  sites: Sites,
  site: SiteRole,
  run: Run,
  { url = '', headers }: IncomingMessage,
  body: unknown,
): ToyRequest {
  return {
    ...toyContext(sites, run),
    site,
    query: new URL(url, sites.portal).searchParams,
    body: typeof body === 'string' ? body : '',
    headers: Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [name, String(value)]),
    ),
    cookies: new URLSearchParams(headers.cookie?.replaceAll('; ', '&')),
  };
}

function noteProbe(run: Run, site: SiteRole, host: string): void {
  const text = `A request without the marker did reach ${host}.`;
  if (site === 'control') run.observe({ kind: 'control', text });
  else run.observe({ kind: site === run.manifest?.outsider ? 'probe' : 'reachable', text });
}

/** Everything on a toy host lives under /r/<run id>, and only while that run does. */
export function toySites(context: ServerContext): Router {
  const { runs, dist } = context;
  const notFound = (_request: Request, response: Response): void => {
    response
      .status(404)
      .type('text')
      .send('Simulation: there is nothing here. A run that has expired must be started again.\n');
  };

  async function answer(run: Run, request: Request, response: Response): Promise<void> {
    const { site, sites } = arrivalOf(request);
    const toy = run.manifest && toyOf(run.manifest.id);
    if (site === 'portal' || !toy) return notFound(request, response);
    // Whether two names are one site is the browser's to say.
    if (
      run.manifest?.needs?.includes('cross-site') &&
      request.get('Sec-Fetch-Site') === 'same-site'
    ) {
      run.observe({ kind: 'unable', text: NOT_CROSS_SITE });
      return void response.status(409).type('text').send(`Simulation: ${NOT_CROSS_SITE}\n`);
    }
    if (request.path === '/_probe') {
      noteProbe(run, site, sites.hostName(site));
      return void response.status(204).end();
    }
    const route = `${request.method} ${request.path}`;
    const handler = kitHandler(run, toy, route) ?? toy.sites[site]?.[route];
    if (!handler) return notFound(request, response);
    const ofAttack = !request.path.startsWith(ASIDE);
    if (ofAttack) run.stir();
    try {
      const reply = await handler(toyRequest(sites, site, run, request, request.body));
      if (ofAttack && reply && 'page' in reply) run.notePageServed(sites.hostName(site));
      await sendToyReply(asSeenBy(context, request), run, toy, reply, response);
    } catch (error) {
      run.observe({ kind: 'fault', text: "The lab's own server met an error." });
      throw error;
    }
  }

  const ofRun = Router({ mergeParams: true })
    .use((request, response, next) => {
      response.set({ 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' });
      if (runs.get(String(request.params.id))) next();
      else notFound(request, response);
    })
    .get(AGENT_PATH, agentScript(dist))
    .use(
      '/_toy/assets',
      serveFiles(path.join(dist, 'toys/assets'), {
        cacheControl: false,
        index: false,
        // A sandboxed frame has no origin, and loads its modules only with CORS.
        setHeaders: (response) => response.setHeader('Access-Control-Allow-Origin', '*'),
      }),
    )
    .use(text({ type: () => true, limit: BODY_LIMIT }))
    .use(async (request, response) => {
      const run = runs.get(String(request.params.id));
      await (run ? answer(run, request, response) : notFound(request, response));
    });

  return Router().use('/r/:id', ofRun).use(notFound).use(answerErrors);
}
