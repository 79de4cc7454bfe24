import { create } from 'zustand';
import { UserError, explain } from '../../src/core/errors';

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

/** Why a call failed, for a person to read. */
export function reasonOf(error: unknown): string {
  if (error instanceof ApiError) return error.reason ?? error.message;
  return error instanceof UserError ? explain(error) : 'The server did not answer.';
}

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
  method?: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** A file goes as it is, and anything else as JSON. */
  body?: object;
  asText?: boolean;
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
      body: body instanceof Blob ? body : body && JSON.stringify(body),
    });
  } finally {
    const call = { method, path, status: response?.status, ms: performance.now() - started };
    useApiLog.setState(({ calls }) => ({ calls: [call, ...calls].slice(0, MOST_LOGGED) }));
  }
  if (response.ok && options.asText) return (await response.text()) as T;
  if (response.ok) return (response.status === 204 ? undefined : await response.json()) as T;
  const fault = (await response.json().catch(() => undefined)) as { error?: string } | undefined;
  throw new ApiError(response.status, fault?.error);
}
