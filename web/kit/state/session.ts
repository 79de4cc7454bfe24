import { SESSION_MS, isAdmin, type Session, type User } from '../../../src/core/account';
import { kept, shaped } from './kept';
import { callApi, statusOf, type CallOptions } from '../api';

const KEY = 'demoportal_session';
const LOOK_EVERY_MS = 60_000;
/** Passwords are hashed one at a time, so a class that signs in together waits in line. */
export const HASHING_MS = 60_000;

const isSession = shaped<Session>({ token: 'string', expiresAt: 'string' });
const isUser = shaped<User>({ id: 'string', email: 'string' });

export const session = kept('localStorage', KEY, (stored) =>
  isSession(stored) && isUser(stored.user) && Array.isArray(stored.user.roles) ? stored : undefined,
);

export function useIsAdmin(): boolean {
  const user = session.use()?.user;
  return user !== undefined && isAdmin(user);
}

let refreshing = Promise.resolve();

/**
 * A refresh ends the token that every tab holds, so it runs while no tab is using it. There are no
 * locks over plain HTTP from another machine, or where storage is forbidden.
 */
async function locked<T>(mode: LockMode, act: () => Promise<T>): Promise<T> {
  const usable = isSecureContext && (await navigator.locks.query().catch(() => false));
  return usable ? navigator.locks.request(KEY, { mode }, act) : act();
}

/** Gives undefined if another tab has replaced the token meanwhile. */
async function withToken<T>(
  path: string,
  options?: CallOptions,
): Promise<{ answer: T } | undefined> {
  const token = session.get()?.token;
  try {
    return { answer: await callApi<T>(path, { ...options, token }) };
  } catch (error) {
    if (statusOf(error) !== 401) throw error;
    if (session.get() && session.get()?.token !== token) return undefined;
    session.set(undefined);
    throw error;
  }
}

/** Calls the API as the signed-in user. */
export async function callAsUser<T>(path: string, options?: CallOptions): Promise<T> {
  await refreshing;
  const called = await locked('shared', () => withToken<T>(path, options));
  return called ? called.answer : callAsUser(path, options);
}

function isDue(): boolean {
  return Date.parse(session.get()?.expiresAt ?? '') - Date.now() <= SESSION_MS / 2;
}

async function refresh(): Promise<void> {
  if (!isDue()) return;
  // Giving up on the answer would lose the new token.
  const called = await withToken<Session>('/auth/refresh', {
    method: 'POST',
    timeoutMs: HASHING_MS,
  });
  if (called) session.set(called.answer);
}

function refreshIfDue(): void {
  if (!isDue()) return;
  refreshing = refreshing
    .then(() => locked('exclusive', refresh))
    .catch((error: unknown) => console.warn('The sign-in was not refreshed', error));
}

export function keepSessionFresh(): void {
  refreshIfDue();
  setInterval(refreshIfDue, LOOK_EVERY_MS);
  if (session.get()) callAsUser('/auth/user').catch(() => undefined);
}

/** The page forgets the token even if the server cannot be told. */
export async function signOut(): Promise<void> {
  await refreshing;
  const token = await locked('shared', () => Promise.resolve(session.get()?.token));
  session.set(undefined);
  if (token) await callApi('/auth/sign-out', { method: 'POST', token }).catch(() => undefined);
}

export async function signIn(email: string, password: string): Promise<User> {
  const fresh = await callApi<Session>('/auth/sign-in', {
    body: { email, password },
    timeoutMs: HASHING_MS,
  });
  await signOut();
  session.set(fresh);
  return fresh.user;
}
