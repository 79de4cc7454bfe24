import { timingSafeEqual } from 'node:crypto';
import type { Request } from 'express';
import { isAdmin } from '../core/account';
import type { Caller } from '../services/change';
import { hashToken, whoHolds, type SignedIn } from '../services/sessions';
import type { ServerContext } from './context';
import { HttpError } from './http-error';

export function tokenOf(request: Request): string {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
}

export function callerNamed({ live }: ServerContext, actor: string): Caller {
  return { store: live, actor, now: () => new Date() };
}

export function signedInCaller(context: ServerContext, request: Request): Caller & SignedIn {
  const signedIn = whoHolds(context.live.data, tokenOf(request), new Date());
  return { ...callerNamed(context, signedIn.user.email), ...signedIn };
}

/** An admin, or the operator: whoever holds this process's token. Loopback counts for nothing. */
export function adminCaller(context: ServerContext, request: Request): Caller {
  const digest = (token: string): Buffer => Buffer.from(hashToken(token));
  if (timingSafeEqual(digest(tokenOf(request)), digest(context.operatorToken)))
    return callerNamed(context, 'operator');
  const caller = signedInCaller(context, request);
  if (!isAdmin(caller.user)) throw new HttpError(403, 'Admin role required');
  return caller;
}
