import type { ClientRequest, IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { Router, type NextFunction, type Request, type Response } from 'express';
import { createProxyMiddleware, fixRequestBody } from 'http-proxy-middleware';
import { z } from 'zod';
import { brandingRequestSchema, brandingSchema, tileSettingsSchema } from '../core/api';
import { LastGood } from '../services/last-good';
import type { ServerContext } from './context';
import { HttpError } from './http-error';

const LIMIT_MS = 1000;
const settingsAnswer = z.object({ success: z.literal(true), settings: tileSettingsSchema });

/** What is ours alone, or would get an answer that cannot be kept. */
const NOT_PASSED_ON = [
  'origin',
  'referer',
  'cookie',
  'authorization',
  'accept-encoding',
  'if-none-match',
  'x-forwarded-host',
  'x-forwarded-for',
];

/** Takes settings and brands from a team's portal. Failing that, its last good answer; failing that, our own. */
export function upstreamRoutes(
  { live, brands, functions }: ServerContext,
  upstream: string,
): Router {
  const lastGood = new LastGood(live.folder);
  const settlers = new WeakMap<IncomingMessage, (answer?: IncomingMessage) => Promise<void>>();
  const sent = new WeakMap<IncomingMessage, ClientRequest>();
  const proxy = createProxyMiddleware<Request, Response>({
    target: `${upstream}/api`,
    changeOrigin: true,
    selfHandleResponse: true,
    on: {
      proxyReq(outgoing, request) {
        sent.set(request, outgoing);
        fixRequestBody(outgoing, request);
      },
      proxyRes: (answer, request) => void settlers.get(request)?.(answer),
      error: (_error, request) => void settlers.get(request)?.(),
    },
  });

  function relay(
    question: string,
    schema: z.ZodType,
    request: Request,
    response: Response,
    next: NextFunction,
  ): void {
    const [name, started] = [`${upstream} ${question}`, performance.now()];
    const timer = setTimeout(() => void settle(), LIMIT_MS);
    async function settle(answer?: IncomingMessage): Promise<void> {
      const fresh =
        answer?.statusCode === 200
          ? schema.safeParse(await json(answer).catch(() => undefined)).data
          : undefined;
      if (!settlers.delete(request)) return;
      clearTimeout(timer);
      if (!answer?.readableEnded) sent.get(request)?.destroy();
      // A link that has expired or been revoked there must not live on here.
      const unknown = answer?.statusCode === 404 && schema === brandingSchema;
      functions.note('upstream', fresh ? 200 : unknown ? 404 : 0, performance.now() - started);
      if (fresh ?? unknown)
        await lastGood.keep(name, fresh).catch((error: unknown) => live.faults.emit(error));
      const known = fresh ?? schema.safeParse(await lastGood.recall(name)).data;
      if (known) response.json(known);
      else next(unknown ? new HttpError(404, 'No brand has this key.') : undefined);
    }
    settlers.set(request, settle);
    for (const header of NOT_PASSED_ON) delete request.headers[header];
    void proxy(request, response, () => void settle());
  }

  return Router()
    .get('/settings', (...call) => relay('settings', settingsAnswer, ...call))
    .post(['/branding', '/functions/fetch-branding'], (request, response, next) => {
      const { apiKey } = brandingRequestSchema.parse(request.body);
      if (brands.byKey(apiKey)) return next();
      // The body has been read, and is written again only as JSON.
      request.headers['content-type'] = 'application/json';
      relay(`brand ${apiKey}`, brandingSchema, request, response, next);
    });
}
