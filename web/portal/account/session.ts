import { SESSION_MS, isAdmin, type Session, type User } from '../../../src/core/account';
import { kept, shaped } from '../../kit/state/kept';
import { callApi, statusOf, type CallOptions } from '../api';

const LOOK_EVERY_MS = 60_000;
/** Passwords are hashed one at a time, so a class that signs in together waits in line. */
export const HASHING_MS = 60_000;

const isSession = shaped<Session>({ token: 'string', expiresAt: 'string' });
const isUser = shaped<User>({ id: 'string', email: 'string' });

export const session = kept('localStorage', 'demoportal_session', (stored) =>
  isSession(stored) && isUser(stored.user) && Array.isArray(stored.user.roles) ? stored : undefined,
);

export function useIsAdmin(): boolean {
  const user = session.use()?.user;
  return user !== undefined && isAdmin(user);
}

let refreshing = Promise.resolve();

async function withToken<T>(path: string, options?: CallOptions): Promise<T> {
  const token = session.get()?.token;
  try {
    return await callApi<T>(path, { ...options, token });
  } catch (error) {
    // Unless another tab has refreshed it meanwhile, the token has expired or been revoked.
    if (statusOf(error) === 401 && session.get()?.token === token) session.set(undefined);
    throw error;
  }
}

/** Calls the API as the signed-in user. */
export async function callAsUser<T>(path: string, options?: CallOptions): Promise<T> {
  await refreshing;
  return withToken<T>(path, options);
}

function refreshIfDue(): void {
  refreshing = refreshing
    .then(async () => {
      const before = session.get();
      if (!before || Date.parse(before.expiresAt) - Date.now() > SESSION_MS / 2) return;
      session.set(await withToken<Session>('/auth/refresh', { method: 'POST' }));
    })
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
  const token = session.get()?.token;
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
