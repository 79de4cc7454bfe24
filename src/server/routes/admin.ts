import { Router, json, raw } from 'express';
import { MOST_BACKUP_BYTES } from '../../services/backup';
import { TEST_VALUE_LIMITS } from '../../formats/test-values';
import { adminCaller } from '../callers';
import type { ServerContext } from '../context';
import { BODY_LIMIT } from '../http-error';
import { ADMIN_CALLS } from './admin-calls';

const type = (): boolean => true;
/** These take a file as it is, so that it is read as the command line reads it. */
const FILE_LIMITS: Record<string, number> = {
  '/import': MOST_BACKUP_BYTES,
  '/test-values': TEST_VALUE_LIMITS.bytes,
};

/** The role is checked before anything else, a body included, and for routes that do not exist too. */
export function adminRoutes(context: ServerContext): Router {
  const router = Router().use((request, _response, next) => {
    adminCaller(context, request);
    next();
  });
  for (const [route, answer] of Object.entries(ADMIN_CALLS)) {
    const [method = '', path = ''] = route.split(' ');
    const limit = FILE_LIMITS[path];
    router[method.toLowerCase() as 'get'](
      path,
      limit ? raw({ limit, type }) : json({ limit: BODY_LIMIT, type }),
      async (request, response) => {
        // Again, since a sign-in may be revoked while a body arrives.
        const result = await answer({ context, caller: adminCaller(context, request), request });
        if (typeof result === 'string') response.attachment(path.slice(1)).send(result);
        else response.json(result ?? { success: true });
      },
    );
  }
  return router;
}
