import { Router } from 'express';
import type { ServerContext } from '../context';

export function accessRoutes({ gate }: ServerContext): Router {
  return Router().post(['/check', '/functions/ip-access-proxy'], (request, response) => {
    const check = gate.check(request);
    if (!check.allowed) gate.noteDenial(request, 'check');
    response.json(check);
  });
}
