import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import { ApiError } from '../api';
import { callAsUser, session, useIsAdmin } from '../state/session';

/** In memory only: no storage and no checkpoint holds it. */
export const useOperator = create<{ token?: string }>(() => ({}));

export function useMayCallOut(): boolean {
  const hasToken = useOperator(({ token }) => token !== undefined);
  return useIsAdmin() || hasToken;
}

/** Calls as the operator or the signed-in user, and gives the response itself, which may be a stream. */
export async function callOutward(
  path: string,
  signal: AbortSignal,
  body?: object,
): Promise<Response> {
  const pasted = useOperator.getState().token;
  const response = await fetch(`/api/outward${path}`, {
    method: body ? 'POST' : 'GET',
    signal,
    headers: {
      'Content-Type': 'application/json',
      Authorization: `Bearer ${pasted ?? session.get()?.token ?? ''}`,
    },
    body: body && JSON.stringify(body),
  });
  if (response.ok) return response;
  if (response.status === 401 && pasted) {
    useOperator.setState({ token: undefined });
    throw new ApiError(
      401,
      'The operator token is no longer good: a server makes a new one each time it starts.',
    );
  }
  // This forgets a sign-in that has ended.
  if (response.status === 401) await callAsUser('/auth/user').catch(() => undefined);
  const fault = (await response.json().catch(() => undefined)) as { error?: string } | undefined;
  throw new ApiError(response.status, fault?.error);
}

/** One call at a time, which ends when the page is left. */
export function useCall(): { begin: () => AbortSignal; stop: () => void } {
  const call = useRef<AbortController>(undefined);
  useEffect(() => () => call.current?.abort(), []);
  return {
    begin() {
      call.current?.abort();
      call.current = new AbortController();
      return call.current.signal;
    },
    stop: () => call.current?.abort(),
  };
}
