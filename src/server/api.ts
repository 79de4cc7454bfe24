import { Router, json } from 'express';
import { isOwnOrigin } from './arrival';
import type { ServerContext } from './context';
import { BODY_LIMIT, HttpError } from './http-error';
import { accessRoutes } from './routes/access';
import { adminRoutes } from './routes/admin';
import { assessmentRoutes } from './routes/assessments';
import { authRoutes } from './routes/auth';
import { brandingRoutes } from './routes/branding';
import { brandRoutes } from './routes/brands';
import { favoriteRoutes } from './routes/favorites';
import { linkRoutes } from './routes/links';
import { runRoutes } from './routes/runs';
import { statusRoutes } from './routes/status';

const HEADERS = new Map([
  ['Cache-Control', 'no-store'],
  ['X-Content-Type-Options', 'nosniff'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'"],
]);

export function api(context: ServerContext, upstream?: Router): Router {
  const body = json({ limit: BODY_LIMIT, type: () => true });
  return (
    Router()
      .use((request, response, next) => {
        if (!isOwnOrigin(request))
          throw new HttpError(403, 'Only the portal itself may call this API.');
        response.setHeaders(HEADERS);
        context.functions.measure(request, response, next);
      })
      .use(
        upstream
          ? Router()
              .post(['/branding', '/functions/fetch-branding'], body)
              .use(upstream, statusRoutes(context))
          : statusRoutes(context),
      )
      // These read their own bodies, which may be large, once they know the caller.
      .use('/admin', adminRoutes(context))
      .use('/brands', brandRoutes(context))
      .use(
        body,
        brandingRoutes(context),
        accessRoutes(context),
        runRoutes(context),
        assessmentRoutes(context),
      )
      .use('/auth', authRoutes(context))
      .use('/favorites', favoriteRoutes(context))
      .use('/links', linkRoutes(context))
      .use(() => {
        throw new HttpError(404, 'There is no such API route.');
      })
  );
}
