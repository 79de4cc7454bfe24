import type { PolicyHost } from '../../../src/core/probes';
import { SOCKET_PATH } from '../../../src/core/socket';
import { within } from '../../../src/core/waiting';
import { callApi, reasonOf } from '../../kit/api';
import { readStored, writeStored } from '../../kit/state/storage';
import { ROLES } from './roles';

export const LIMIT_MS = 15_000;
const LEAST = { width: 1280, height: 640 };

export interface Finding {
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  remedy?: string;
}

const fine = (detail: string): Finding => ({ status: 'ok', detail });
export const warning = (detail: string, remedy: string): Finding => ({
  status: 'warning',
  detail,
  remedy,
});
export const failed = (detail: string, remedy: string): Finding => ({
  status: 'failed',
  detail,
  remedy,
});

export function checkServer(): Promise<Finding> {
  return callApi<{ version: string }>('/health', { timeoutMs: LIMIT_MS }).then(
    ({ version }) => fine(`Version ${version} answers at ${location.host}.`),
    (error: unknown) =>
      failed(
        reasonOf(error),
        'Start it with "demoportal serve", and see that this address is allowed in.',
      ),
  );
}

/** A socket that opens may still have its messages held back, so this waits for the server's greeting. */
export async function checkSocket(): Promise<Finding> {
  let socket: WebSocket | undefined;
  const greeted = new Promise((resolve, reject) => {
    socket = new WebSocket(location.origin.replace(/^http/, 'ws') + SOCKET_PATH);
    socket.addEventListener('message', resolve);
    socket.addEventListener('close', () => reject(new Error('Closed')));
  });
  try {
    await within(greeted, LIMIT_MS, 'Silent');
    return fine('It opens, and the server speaks on it.');
  } catch {
    return failed(
      'No message came, so labs would show no verdict.',
      `Let WebSockets through to ${location.host} in the proxy and the browser's policy.`,
    );
  } finally {
    socket?.close();
  }
}

export function checkSecureContext(): Finding {
  return isSecureContext
    ? fine('The browser offers this page all its features.')
    : warning(
        'This is plain HTTP, so labs that need a permission or a service worker cannot run.',
        'Serve it over HTTPS, or present from the machine that serves it.',
      );
}

export function checkStorage(): Finding {
  const key = `demoportal_check_${Math.random().toString(36).slice(2)}`;
  const refused: string[] = (['localStorage', 'sessionStorage'] as const).filter((area) => {
    writeStored(area, key, key);
    const read = readStored(area, key);
    writeStored(area, key, undefined);
    return read !== key;
  });
  document.cookie = `${key}=1; SameSite=Strict`;
  if (!document.cookie.includes(key)) refused.push('cookies');
  document.cookie = `${key}=; SameSite=Strict; Max-Age=0`;
  return refused.length === 0
    ? fine('Local storage, session storage and cookies keep what is written.')
    : failed(
        `Nothing is kept in ${refused.join(', ')}.`,
        `Allow site data for ${location.hostname}, or free some space.`,
      );
}

/** It must be called in a click, as a lab's own window is opened. */
export function checkPopUps(): Finding {
  const opened = window.open('', '_blank', 'popup,width=240,height=160');
  const isOpen = opened !== null && !opened.closed;
  opened?.close();
  return isOpen
    ? fine('A click opened a window, which was closed again.')
    : failed(
        'A click opened no window, and some labs need their own.',
        `Allow pop-ups for ${location.hostname}.`,
      );
}

export function checkWindow(size: string): Finding {
  return innerWidth >= LEAST.width && innerHeight >= LEAST.height
    ? fine(`${size}.`)
    : warning(
        `${size} is small.`,
        `Enlarge the window or zoom out, to ${LEAST.width} × ${LEAST.height} or more.`,
      );
}

/** The page cannot read the answer, and a proxy's block page is one too. So the server's receipt decides. */
export async function checkSite(
  role: PolicyHost['role'],
  { id, url }: NonNullable<PolicyHost['probe']>,
): Promise<Finding> {
  const answered = await fetch(url, {
    mode: 'no-cors',
    signal: AbortSignal.timeout(LIMIT_MS),
  }).then(
    () => true,
    () => false,
  );
  try {
    if (
      answered &&
      (await callApi<{ reached: boolean }>(`/probes/sites/${id}`, { timeoutMs: LIMIT_MS })).reached
    )
      return fine('Reached.');
  } catch (error) {
    return failed(reasonOf(error), 'Check again.');
  }
  const detail = answered ? 'Something else answered in its place.' : 'Not reached.';
  return ROLES[role]?.mayBeBlocked
    ? warning(
        detail,
        'That is right if the policy blocks it on purpose. If not, exempt it from the proxy.',
      )
    : failed(
        `${detail} Labs will be inconclusive.`,
        'Exempt it from the proxy and the policy, and see that its name and port lead here.',
      );
}
