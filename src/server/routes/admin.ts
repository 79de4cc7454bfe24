import { createHash, timingSafeEqual } from 'node:crypto';
import { Router } from 'express';
import { tileSettingsSchema } from '../../core/api';
import type { Caller } from '../../services/change';
import { replaceTileSettings } from '../../services/tiles';
import type { ServerContext } from '../context';
import { HttpError } from '../http-error';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** The operator is whoever holds this process's token. Coming from loopback counts for nothing. */
export function adminRoutes({ live, operatorToken }: ServerContext): Router {
  const caller: Caller = { store: live.store, actor: 'operator', now: () => new Date() };
  return Router()
    .use((request, _response, next) => {
      const offered = digest(request.headers.authorization ?? '');
      if (!timingSafeEqual(offered, digest(`Bearer ${operatorToken}`))) {
        throw new HttpError(401, 'This route needs the operator token.');
      }
      next();
    })
    .put('/settings', async (request, response) => {
      const settings = await replaceTileSettings(caller, tileSettingsSchema.parse(request.body));
      await live.refresh();
      response.json({ success: true, settings });
    });
}
