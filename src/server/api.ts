import { Router, json } from 'express';
import type { ServerContext } from './context';
import { BODY_LIMIT, HttpError } from './http-error';
import { accessRoutes } from './routes/access';
import { adminRoutes } from './routes/admin';
import { assessmentRoutes } from './routes/assessments';
import { authRoutes } from './routes/auth';
import { brandingRoutes } from './routes/branding';
import { favoriteRoutes } from './routes/favorites';
import { runRoutes } from './routes/runs';
import { statusRoutes } from './routes/status';

export function api(context: ServerContext): Router {
  return Router()
    .use((request, response, next) => {
      if (!context.sites.isOwnOrigin(request.headers))
        throw new HttpError(403, 'Only the portal itself may call this API.');
      response.set('Cache-Control', 'no-store');
      next();
    })
    .use(json({ limit: BODY_LIMIT, type: () => true }))
    .use(statusRoutes(context), brandingRoutes(context), accessRoutes(context), runRoutes(context))
    .use(assessmentRoutes(context))
    .use('/auth', authRoutes(context))
    .use('/favorites', favoriteRoutes(context))
    .use('/admin', adminRoutes(context))
    .use(() => {
      throw new HttpError(404, 'There is no such API route.');
    });
}
