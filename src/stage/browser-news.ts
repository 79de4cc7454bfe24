import type { CDPSession, Page } from 'playwright-core';
import { MARKER_PATTERN } from '../core/leak';
import type { Download } from './downloads';
import type { Driver } from './driver';

// What an automated browser reports, as a stage's events.

const CLICKER = 'demoportalClicker';
const LOST_CODE = 'demoportalLostCode';

/** Of any tab's failed requests, and of the pages and the agent in the portal's tab. */
export async function relayNews(
  { page, cdp }: { page: Page; cdp: CDPSession },
  { events, disruptions }: Driver,
): Promise<void> {
  page.context().on('requestfailed', (request) => {
    const error = request.failure()?.errorText ?? '';
    events.emit({ type: 'request-failed', url: request.url(), error });
  });
  cdp.on('Page.frameNavigated', ({ frame }) => {
    if (!frame.parentId) events.emit({ type: 'replaced', url: frame.unreachableUrl ?? frame.url });
  });
  // Toy frames and tabs run in other processes, which these bindings do not reach.
  cdp.on('Runtime.bindingCalled', ({ name, payload: key }) => {
    if (name === CLICKER && (key === 'next' || key === 'back'))
      events.emit({ type: 'clicker', key });
    if (name === LOST_CODE) disruptions.report();
  });
  await Promise.all([
    cdp.send('Runtime.enable'),
    ...[CLICKER, LOST_CODE].map((name) => cdp.send('Runtime.addBinding', { name })),
  ]);
}

/** A lab's file has its run's marker in its name, and does not stay on the machine. */
export function relayLabFile({ name, take }: Download, { events }: Driver): void {
  if (!MARKER_PATTERN.test(name)) return;
  take().then(
    ({ bytes, ...unsaved }) =>
      events.emit({ type: 'download', file: { name, text: bytes?.toString(), ...unsaved } }),
    // A run that hears nothing asks a person.
    () => undefined,
  );
}
