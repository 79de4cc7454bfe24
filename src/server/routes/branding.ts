import { Router } from 'express';
import { brandingRequestSchema } from '../../core/api';
import type { ServerContext } from '../context';
import { HttpError } from '../http-error';

export function brandingRoutes({ brands }: ServerContext): Router {
  return Router().post(['/branding', '/functions/fetch-branding'], (request, response) => {
    const branding = brands.byKey(brandingRequestSchema.parse(request.body).apiKey);
    if (!branding) throw new HttpError(404, 'No brand has this key.');
    response.json(branding);
  });
}
