import { Router, type Request, type Response } from 'express';
import { isAdmin } from '../../core/account';
import { passwordChangeSchema, signInSchema } from '../../core/api';
import { fold } from '../../core/text';
import { isPassword } from '../../services/passwords';
import { endSessions, refreshSession, signIn } from '../../services/sessions';
import { publicUser, setPassword } from '../../services/users';
import { callerNamed, signedInCaller } from '../callers';
import type { ServerContext } from '../context';
import { tokenOf } from '../gate';
import { guessLimit } from '../guess-limit';
import { HttpError } from '../http-error';

export function authRoutes(context: ServerContext): Router {
  const signInLimit = guessLimit(({ body }) => fold(signInSchema.parse(body).email));
  const changeLimit = guessLimit((request) => signedInCaller(context, request).user.id);
  return Router()
    .get('/status', (_request, response) => {
      response.json({ hasAdmin: context.live.data.users.some(isAdmin) });
    })
    .post('/sign-in', signInLimit, async (request: Request, response: Response) => {
      const { email, password } = signInSchema.parse(request.body);
      response.json(await signIn(callerNamed(context, 'guest'), email, password));
    })
    .get('/user', (request, response) => {
      const { user, session } = signedInCaller(context, request);
      response.json({ user: publicUser(user), expiresAt: session.expiresAt });
    })
    .post('/refresh', async (request, response) => {
      response.json(await refreshSession(signedInCaller(context, request), tokenOf(request)));
    })
    .post('/sign-out', async (request, response) => {
      const caller = signedInCaller(context, request);
      await endSessions(caller, [caller.session.id]);
      response.json({ success: true });
    })
    .post('/password', changeLimit, async (request: Request, response: Response) => {
      const caller = signedInCaller(context, request);
      const { currentPassword, newPassword } = passwordChangeSchema.parse(request.body);
      if (!(await isPassword(currentPassword, caller.user.password)))
        throw new HttpError(403, 'The current password is wrong.');
      await setPassword(caller, caller.user.email, newPassword, caller.session.id);
      response.json({ success: true });
    });
}
