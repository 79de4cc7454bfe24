import { Router } from 'express';
import { tileSettingsSchema } from '../../core/api';
import { overviewOf } from '../../services/overview';
import { replaceTileSettings } from '../../services/tiles';
import { adminCaller } from '../callers';
import type { ServerContext } from '../context';

export function adminRoutes(context: ServerContext): Router {
  return Router()
    .use((request, _response, next) => {
      adminCaller(context, request);
      next();
    })
    .get('/overview', (_request, response) => {
      response.json(overviewOf(context.live.data, context.version, new Date()));
    })
    .put('/settings', async (request, response) => {
      const given = tileSettingsSchema.parse(request.body);
      response.json({
        success: true,
        settings: await replaceTileSettings(adminCaller(context, request), given),
      });
    });
}
