import type { ViewerReport } from '../../../src/core/api';
import { callApi } from '../../kit/api';

const CHECK_MS = 4000;

/** A report that is lost leaves the run to its deadline, which makes it inconclusive. */
export function report(run: string, what: ViewerReport): Promise<unknown> {
  return callApi(`/runs/${run}/reports`, { body: { report: what } }).catch(() => undefined);
}

/** Marker-free requests to the control and the receiving site. Only the server's receipt counts. */
export async function sendChecks(run: string, checks: string[]): Promise<void> {
  await Promise.allSettled(
    checks.map((url) => fetch(url, { mode: 'no-cors', signal: AbortSignal.timeout(CHECK_MS) })),
  );
  await report(run, 'checked');
}
