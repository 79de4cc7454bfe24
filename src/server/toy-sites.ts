import path from 'node:path';
import { Router, static as serveFiles, text, type Request, type Response } from 'express';
import { AGENT_PATH } from '../core/agent';
import type { Run } from '../runs/run';
import { agentScript } from './agent-script';
import type { ServerContext } from './context';
import { BODY_LIMIT, answerErrors } from './http-error';
import { toyContext, toyOf } from './lab-runs';
import { sendToyReply } from './toy-page';

/** Everything on a toy host lives under /r/<run id>, and only while that run does. */
export function toySites(context: ServerContext): Router {
  const { runs, sites, dist } = context;
  const notFound = (_request: Request, response: Response): void => {
    response
      .status(404)
      .type('text')
      .send('Simulation: there is nothing here. A run that has expired must be started again.\n');
  };

  async function answer(run: Run, request: Request, response: Response): Promise<void> {
    const site = sites.siteAt(request.headers.host);
    if (!site || site === 'portal' || !run.manifest) return notFound(request, response);

    if (request.path === '/_probe') {
      const reached = `A request without the marker did reach ${sites.hostName(site)}.`;
      if (site === 'control') run.observe({ kind: 'control', text: reached });
      if (site === run.manifest.outsider) run.observe({ kind: 'probe', text: reached });
      response.status(204).end();
      return;
    }
    const handler = toyOf(run.manifest.id)?.sites[site]?.[`${request.method} ${request.path}`];
    if (!handler) return notFound(request, response);
    const reply = handler({
      ...toyContext(sites, run),
      query: new URL(request.url, sites.portal).searchParams,
      body: typeof request.body === 'string' ? request.body : '',
    });
    if (reply && 'page' in reply) run.pageServed = true;
    await sendToyReply(context, run, reply, response);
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
      serveFiles(path.join(dist, 'toys/assets'), { cacheControl: false, index: false }),
    )
    .use(text({ type: () => true, limit: BODY_LIMIT }))
    .use(async (request, response) => {
      const run = runs.get(String(request.params.id));
      await (run ? answer(run, request, response) : notFound(request, response));
    });

  return Router().use('/r/:id', ofRun).use(notFound).use(answerErrors);
}
