import { Router } from 'express';
import type { ServerContext } from '../context';

export function statusRoutes({ live, version }: ServerContext): Router {
  return Router()
    .get('/health', (_request, response) => {
      response.json({ ok: true, version });
    })
    .get('/test-values', (_request, response) => {
      response.json(live.data.testValues);
    })
    .get('/settings', (_request, response) => {
      response.json({ success: true, settings: live.data.settings });
    });
}
