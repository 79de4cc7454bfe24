import { create } from 'zustand';

const MOST_LOGGED = 20;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    /** The server's own words. */
    readonly reason?: string,
  ) {
    super(`HTTP error! status: ${status}`);
  }
}

export const statusOf = (error: unknown): number | undefined =>
  error instanceof ApiError ? error.status : undefined;

export interface ApiCall {
  method: string;
  path: string;
  status?: number;
  ms: number;
}

/** For Debug Mode, newest first. It keeps no body, and so no key, password or token. */
export const useApiLog = create<{ calls: ApiCall[] }>(() => ({ calls: [] }));

export interface CallOptions {
  /** By default a GET, or a POST if there is a body. */
  method?: 'POST' | 'PATCH' | 'DELETE';
  body?: object;
  token?: string;
  timeoutMs?: number;
}

export async function callApi<T>(
  path: string,
  { body, token, timeoutMs = 5000, ...options }: CallOptions = {},
): Promise<T> {
  const method = options.method ?? (body ? 'POST' : 'GET');
  const started = performance.now();
  let response: Response | undefined;
  try {
    response = await fetch(`/api${path}`, {
      method,
      signal: AbortSignal.timeout(timeoutMs),
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}`, 'X-Connection-Mode': 'session' }),
      },
      body: body && JSON.stringify(body),
    });
  } finally {
    const call = { method, path, status: response?.status, ms: performance.now() - started };
    useApiLog.setState(({ calls }) => ({ calls: [call, ...calls].slice(0, MOST_LOGGED) }));
  }
  if (response.ok) return (response.status === 204 ? undefined : await response.json()) as T;
  const fault = (await response.json().catch(() => undefined)) as { error?: string } | undefined;
  throw new ApiError(response.status, fault?.error);
}
