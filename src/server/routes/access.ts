import { Router } from 'express';
import { checkAccess } from '../../services/ip-access';
import type { ServerContext } from '../context';

export function accessRoutes({ live }: ServerContext): Router {
  return Router().post(['/check', '/functions/ip-access-proxy'], (request, response) => {
    response.json(checkAccess(live.data.ipAccess, request.socket.remoteAddress ?? '0.0.0.0'));
  });
}
