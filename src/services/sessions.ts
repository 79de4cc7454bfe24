import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { SESSION_MS, type Session } from '../core/account';
import type { SignIn } from '../core/admin';
import { UserError } from '../core/errors';
import { fold } from '../core/text';
import type { StoreData, StoredSession, StoredUser } from '../store/schema';
import { change, type Caller } from './change';
import { isPassword } from './passwords';
import { findUser, publicUser } from './users';

/** However often it is refreshed, a sign-in ends after this long. */
const LONGEST_MS = 30 * 24 * 3_600_000;
/** For one user. A further sign-in ends the oldest. */
const MOST_SESSIONS = 100;

export class NotSignedIn extends UserError {
  constructor(message = 'Sign in first: there is no token, or it has expired or been revoked.') {
    super(message);
  }
}

export interface SignedIn {
  session: StoredSession;
  user: StoredUser;
}

/** Tokens are random, so a fast hash is enough to make a copy of the store useless. */
export const hashToken = (token: string): string =>
  createHash('sha256').update(token).digest('hex');
const newToken = (): string => randomBytes(32).toString('base64url');

export function liveSessions({ sessions }: StoreData, now: Date): StoredSession[] {
  return sessions.filter(({ expiresAt }) => Date.parse(expiresAt) > now.getTime());
}

export function whoHolds(data: StoreData, token: string, now: Date): SignedIn {
  const wanted = hashToken(token);
  const session = liveSessions(data, now).find(({ tokenHash }) => tokenHash === wanted);
  const user = data.users.find(({ id }) => id === session?.user_id);
  if (!session || !user) throw new NotSignedIn();
  return { session, user };
}

export async function signIn(caller: Caller, email: string, password: string): Promise<Session> {
  const refusal = new NotSignedIn('Invalid credentials');
  const user = findUser(await caller.store.read(), email);
  if (!(await isPassword(password, user?.password)) || !user) throw refusal;

  const [token, now] = [newToken(), caller.now()];
  const expiresAt = new Date(now.getTime() + SESSION_MS).toISOString();
  await change({ ...caller, actor: user.email }, 'sessions.sign-in', undefined, (data) => {
    // The password may have been changed while this one was being checked.
    if (findUser(data, email)?.password.hash !== user.password.hash) throw refusal;
    const live = liveSessions(data, now);
    const oldest = live.filter(({ user_id }) => user_id === user.id).at(-MOST_SESSIONS);
    data.sessions = [
      ...live.filter((session) => session !== oldest),
      {
        id: randomUUID(),
        user_id: user.id,
        tokenHash: hashToken(token),
        signedInAt: now.toISOString(),
        expiresAt,
      },
    ];
  });
  return { token, expiresAt, user: publicUser(user) };
}

/** Trades a live token for a new one. The old one stops working. */
export async function refreshSession(caller: Caller, old: string): Promise<Session> {
  const [token, now] = [newToken(), caller.now()];
  const data = await change(caller, 'sessions.refresh', undefined, (draft) => {
    const { session } = whoHolds(draft, old, now);
    const end = Math.min(now.getTime() + SESSION_MS, Date.parse(session.signedInAt) + LONGEST_MS);
    Object.assign(session, { tokenHash: hashToken(token), expiresAt: new Date(end).toISOString() });
  });
  const { session, user } = whoHolds(data, token, now);
  return { token, expiresAt: session.expiresAt, user: publicUser(user) };
}

export async function endSessions(caller: Caller, ids: string[]): Promise<void> {
  await change(caller, 'sessions.end', ids, (data) => {
    data.sessions = data.sessions.filter(({ id }) => !ids.includes(id));
  });
}

export function listSignIns(data: StoreData, now: Date): SignIn[] {
  return liveSessions(data, now).map(({ id, user_id, signedInAt, expiresAt }) => ({
    id,
    email: data.users.find((user) => user.id === user_id)?.email ?? '',
    signedInAt,
    expiresAt,
  }));
}

/** Ends one sign-in by its id, or all of a user's by their e-mail address. */
export async function revokeSignIns(caller: Caller, which: string): Promise<string[]> {
  const ids = listSignIns(await caller.store.read(), caller.now())
    .filter(({ id, email }) => [id, email].includes(fold(which)))
    .map(({ id }) => id);
  if (ids.length === 0)
    throw new UserError(
      `No sign-in has the id or e-mail address ${which}.`,
      'See them all with: demoportal admin sessions list',
    );
  await endSessions(caller, ids);
  return ids;
}
