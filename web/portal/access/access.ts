import { create } from 'zustand';
import type { AccessCheck } from '../../../src/core/api';
import { kept, shaped } from '../../kit/state/kept';
import { callApi } from '../../kit/api';
import { disconnections } from '../socket';

const TIMEOUT_MS = 3000;
const DEFAULT_CACHE_MINUTES = 30;

export interface Access {
  allowed: boolean;
  /** Absent when neither way of checking answered. */
  ip?: string;
  timestamp: number;
}

const isCached = shaped<Access & { expiresAt: number }>({
  allowed: 'boolean',
  ip: 'string',
  timestamp: 'number',
  expiresAt: 'number',
});
const isAnswer = shaped<Pick<AccessCheck, 'allowed' | 'ip'> & Partial<AccessCheck>>({
  allowed: 'boolean',
  ip: 'string',
});
const cache = kept('localStorage', 'demoportal_ip_access', (stored) =>
  isCached(stored) ? stored : undefined,
);

export const useAccess = create<{ access?: Access; checking: boolean }>(() => ({
  checking: false,
}));

async function ask(path: string): Promise<Access> {
  const answer = await callApi(path, { method: 'POST', timeoutMs: TIMEOUT_MS });
  if (!isAnswer(answer)) throw new Error(`${path} gave no verdict`);
  const { allowed, ip, cacheDurationMinutes = DEFAULT_CACHE_MINUTES } = answer;
  const access = { allowed, ip, timestamp: Date.now() };
  cache.set(
    cacheDurationMinutes > 0
      ? { ...access, expiresAt: access.timestamp + cacheDurationMinutes * 60_000 }
      : undefined,
  );
  return access;
}

/** Asks the server, whatever is cached. If both ways fail the visitor is let in, and nothing is cached. */
export async function checkAccess(): Promise<void> {
  useAccess.setState({ checking: true });
  const access = await ask('/check')
    .catch(() => ask('/functions/ip-access-proxy'))
    .catch((error: unknown): Access => {
      console.warn('The IP check failed', error);
      cache.set(undefined);
      return { allowed: true, timestamp: Date.now() };
    });
  useAccess.setState({ access, checking: false });
}

export function startAccessCheck(): void {
  // The server drops the socket of an address that it no longer allows.
  disconnections.add(
    () =>
      void ask('/check').then(
        (access) => useAccess.setState({ access }),
        () => undefined,
      ),
  );
  const cached = cache.get();
  // The server sends the portal to no denied address, so a denial from before is out of date.
  if (cached?.allowed && cached.expiresAt > Date.now()) useAccess.setState({ access: cached });
  else void checkAccess();
}
