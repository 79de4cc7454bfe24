import type { Request } from 'express';
import { isAdmin } from '../core/account';
import type { Caller } from '../services/change';
import { whoHolds, type SignedIn } from '../services/sessions';
import { arrivalOf } from './arrival';
import type { ServerContext } from './context';
import { sameSecret, tokenOf } from './gate';
import { HttpError } from './http-error';

export function callerNamed({ live }: ServerContext, actor: string): Caller {
  return { store: live, actor, now: () => new Date() };
}

export function signedInCaller(context: ServerContext, request: Request): Caller & SignedIn {
  const { user, session } = whoHolds(context.live.data, tokenOf(request), new Date());
  return {
    ...callerNamed(context, user.email),
    user,
    session,
    userId: user.id,
    onlyOwn: !isAdmin(user),
    address: arrivalOf(request).address,
  };
}

/** A signed-in user, or the operator: whoever holds this process's token. Loopback counts for nothing. */
export function knownCaller(context: ServerContext, request: Request): Caller {
  return sameSecret(tokenOf(request), context.operatorToken)
    ? callerNamed(context, 'operator')
    : signedInCaller(context, request);
}

export function adminCaller(context: ServerContext, request: Request): Caller {
  const caller = knownCaller(context, request);
  if (caller.onlyOwn) throw new HttpError(403, 'Admin role required');
  return caller;
}
