import { Router, type Request } from 'express';
import { linkOrderSchema } from '../../core/api';
import { isLocalOnly } from '../../core/links';
import { listLinks, makeLink, revokeLink } from '../../services/links';
import { arrivalOf } from '../arrival';
import { knownCaller } from '../callers';
import type { ServerContext } from '../context';

export function linkRoutes(context: ServerContext): Router {
  const { hosting, hosts, recorder, live } = context;
  /** The address that is likeliest to work for whoever is sent the link. */
  function baseFor(request: Request): string {
    const { origin } = arrivalOf(request);
    return hosting.publicUrl ?? (isLocalOnly(origin) ? (hosts.outside?.portal ?? origin) : origin);
  }
  return Router()
    .get('/base', (request, response) => {
      response.json({ url: baseFor(request) });
    })
    .get('/', async (request, response) => {
      const caller = knownCaller(context, request);
      await recorder.flush();
      response.json({ links: listLinks(caller, live.data, baseFor(request)) });
    })
    .post('/', async (request, response) => {
      const caller = knownCaller(context, request);
      response
        .status(201)
        .json(await makeLink(caller, linkOrderSchema.parse(request.body), baseFor(request)));
    })
    .delete('/:id', async (request, response) => {
      await revokeLink(knownCaller(context, request), request.params.id);
      response.json({ success: true });
    });
}
