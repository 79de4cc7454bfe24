import { z } from 'zod';
import { EXIT, MachineError, UserError } from '../core/errors';
import { fetchFailure } from '../core/failures';
import { runningServers } from '../store/running-servers';

/** A class that signs in together waits in line for its passwords to be hashed. */
const PATIENCE_MS = 60_000;
const refusal = z.object({ error: z.string() });

/** Calls a portal's API. A redirect is not followed, so a password goes only where it was sent. */
export async function callPortal<T>(
  origin: string,
  route: string,
  token?: string,
  body?: object,
): Promise<T> {
  const [method, path] = route.split(' ');
  const response = await fetch(`${origin}/api${path}`, {
    method,
    redirect: 'manual',
    signal: AbortSignal.timeout(PATIENCE_MS),
    body: body && JSON.stringify(body),
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  }).catch((error: Error) => {
    throw new MachineError(
      `${origin} cannot be reached: ${fetchFailure(error)}.`,
      'Check its address, and that you are on its network.',
    );
  });
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer as T;
  const reason = refusal.safeParse(answer).data?.error;
  if (reason)
    throw new UserError(
      `${origin} refused: ${reason}`,
      undefined,
      response.status >= 500 ? EXIT.machine : EXIT.badInput,
    );
  const moved = response.headers.get('location');
  throw new UserError(
    `${origin} did not answer as a demoportal does (HTTP ${response.status}).`,
    moved ? `It redirects to ${moved}.` : 'Check its address.',
  );
}

/** As the operator of the server that is running on this data folder, if one is. */
export async function callRunningServer<T>(folder: string, route: string): Promise<T | undefined> {
  const [server] = runningServers(folder);
  return server && callPortal<T>(server.url, route, server.operatorToken);
}
