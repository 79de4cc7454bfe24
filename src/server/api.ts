import { Router, json, type RequestHandler } from 'express';
import { isOwnOrigin } from './arrival';
import type { ServerContext } from './context';
import { BODY_LIMIT, HttpError } from './http-error';
import { accessRoutes } from './routes/access';
import { assessmentRoutes } from './routes/assessments';
import { authRoutes } from './routes/auth';
import { brandingRoutes } from './routes/branding';
import { favoriteRoutes } from './routes/favorites';
import { runRoutes } from './routes/runs';
import { statusRoutes } from './routes/status';

const HEADERS = new Map([
  ['Cache-Control', 'no-store'],
  ['X-Content-Type-Options', 'nosniff'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Content-Security-Policy', "default-src 'none'; frame-ancestors 'none'"],
]);

/** Routes that a show never calls, and so need not wait for. */
function whenAsked(load: () => Promise<Router>): RequestHandler {
  let loading: Promise<Router> | undefined;
  return async (...call) => (await (loading ??= load()))(...call);
}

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
      .use(
        '/probes',
        whenAsked(async () => (await import('./routes/probes')).probeRoutes(context)),
      )
      // These read their own bodies, which may be large, once they know the caller.
      .use(
        '/admin',
        whenAsked(async () => (await import('./routes/admin')).adminRoutes(context)),
      )
      .use(
        '/brands',
        whenAsked(async () => (await import('./routes/brands')).brandRoutes(context)),
      )
      .use(
        '/shows',
        whenAsked(async () => (await import('./routes/shows')).showRoutes(context)),
      )
      .use(
        '/outward',
        whenAsked(async () => (await import('./routes/outward')).outwardRoutes(context)),
      )
      .use(
        body,
        brandingRoutes(context),
        accessRoutes(context),
        runRoutes(context),
        assessmentRoutes(context),
      )
      .use('/auth', authRoutes(context))
      .use('/favorites', favoriteRoutes(context))
      .use(
        '/links',
        whenAsked(async () => (await import('./routes/links')).linkRoutes(context)),
      )
      .use(() => {
        throw new HttpError(404, 'There is no such API route.');
      })
  );
}
