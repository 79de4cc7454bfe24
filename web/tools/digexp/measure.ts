import { UserError } from '../../../src/core/errors';
import { within } from '../../../src/core/waiting';
import { ApiError } from '../../kit/api';
import type { MetricId } from './metrics';

const BASE = '/api/probes';
const LIMIT_MS = 30_000;
/** A browser's clock is coarse, and may show no time at all. */
const TICK_MS = 0.1;

const tidy = (value: number): number => Number(value.toPrecision(5));
const megabits = (bytes: number, ms: number): number => tidy((bytes * 8) / ms / 1000);
const altered = (what: string): UserError =>
  new UserError(
    `${what} did not arrive whole.`,
    'Something on the way may be changing or blocking it.',
  );

/** Random, so that a proxy which compresses gains nothing. */
export function noise(bytes: number): Blob {
  const content = new Uint8Array(bytes);
  for (let start = 0; start < bytes; start += 65_536)
    crypto.getRandomValues(content.subarray(start, start + 65_536));
  return new Blob([content]);
}

async function timed(path: string, init: RequestInit): Promise<{ ms: number; body: ArrayBuffer }> {
  const started = performance.now();
  const response = await fetch(BASE + path, { ...init, cache: 'no-store' });
  if (!response.ok) {
    const fault = (await response.json().catch(() => undefined)) as { error?: string } | undefined;
    throw new ApiError(response.status, fault?.error);
  }
  const body = await response.arrayBuffer();
  return { ms: Math.max(TICK_MS, performance.now() - started), body };
}

const says = (body: ArrayBuffer, answer: object): boolean =>
  new TextDecoder().decode(body) === JSON.stringify(answer);

async function loadPage(signal: AbortSignal): Promise<number> {
  const frame = Object.assign(document.createElement('iframe'), {
    hidden: true,
    src: `${BASE}/page`,
  });
  try {
    const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
    document.body.append(frame);
    await within(loaded, LIMIT_MS, 'The test page did not load.', signal);
    // A frame that was refused also fires its load event.
    const [page, view] = [frame.contentDocument, frame.contentWindow];
    const isWhole =
      page &&
      view &&
      'scripted' in page.documentElement.dataset &&
      view.getComputedStyle(page.documentElement).getPropertyValue('--styled') !== '' &&
      [...page.images].every(({ naturalWidth }) => naturalWidth > 0);
    const [timing] = isWhole
      ? (view.performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])
      : [];
    if (!timing) throw altered('The test page');
    return Math.max(TICK_MS, timing.loadEventStart);
  } finally {
    frame.remove();
  }
}

/** One of each test, in turn, so that none competes with another. */
export async function measureRound(
  payload: Blob,
  stop: AbortSignal,
): Promise<Record<MetricId, number>> {
  const limited = (): AbortSignal => AbortSignal.any([stop, AbortSignal.timeout(LIMIT_MS)]);
  const bytes = payload.size;
  const ping = await timed('/ping', { signal: limited() });
  if (!says(ping.body, { pong: true })) throw altered("The server's answer");
  const down = await timed(`/download?bytes=${bytes}`, { signal: limited() });
  if (down.body.byteLength !== bytes) throw altered('The download');
  const up = await timed('/upload', { signal: limited(), method: 'POST', body: payload });
  if (!says(up.body, { bytes })) throw altered('The upload');
  return {
    latency: tidy(ping.ms),
    download: megabits(bytes, down.ms),
    upload: megabits(bytes, up.ms),
    pageLoad: tidy(await loadPage(stop)),
  };
}
