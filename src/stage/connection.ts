import type { CDPSession, Page } from 'playwright-core';
import { within } from '../core/waiting';
import type { Driver } from './driver';
import type { BrowserSession } from './launch';
import { StrayMoves } from './stray-moves';

// What a show has of an automated browser, what it sets up there, and what it takes away again.

/** How long a browser may be wholly silent. A page has longer to answer, so that no step takes the blame. */
const FROZEN_SECONDS = 8;
const CLOSING_SECONDS = 3;

/** The agent's source, for pages outside the portal that the presenter has allowed. */
export interface Visit {
  origins: readonly string[];
  agent: string;
}

/** The portal that this browser is to show. */
export interface Home {
  url: string;
  toyOrigins: readonly string[];
  /** The cookie that lets this browser past the portal's allow-list. */
  pass: { name: string; value: string };
}

export interface Tab {
  page: Page;
  cdp: CDPSession;
  moves: StrayMoves;
}

export interface Connection extends BrowserSession, Tab {
  /** One that is `placed` is a window over a part of the portal. */
  toy?: Tab & { placed: boolean };
  lost: boolean;
}

const ignore = (): undefined => undefined;

export async function tabOf(
  page: Page,
  events: Driver['events'],
  isOutside?: () => boolean,
): Promise<Tab> {
  const cdp = await page.context().newCDPSession(page);
  return { page, cdp, moves: new StrayMoves(cdp, (type) => events.emit({ type }), isOutside) };
}

export async function moveIn(
  { page, cdp, moves, watchdog }: Connection,
  { pass, url }: Home,
  visit: Visit | undefined,
): Promise<void> {
  await Promise.all([
    cdp.send('Network.setCookie', { ...pass, url, httpOnly: true, sameSite: 'Lax' }),
    moves.watch(),
    visit &&
      page.addInitScript(
        `if (${JSON.stringify(visit.origins)}.includes(location.origin)) {${visit.agent}}`,
      ),
  ]);
  watchdog.patience = FROZEN_SECONDS;
}

/** Each part fails only for what is already gone. A browser that never got ready has no tab to tidy. */
export async function moveOut(
  { toy, cdp, watchdog, close }: BrowserSession & Partial<Connection>,
  { pass: { name }, url }: Home,
  attached: boolean,
): Promise<void> {
  watchdog.patience = CLOSING_SECONDS;
  const tidying = Promise.allSettled([
    toy?.page.close(),
    // A browser that outlives the show keeps no pass.
    attached && cdp?.send('Network.deleteCookies', { name, url }),
  ]);
  // The watchdog is no help with a silent tab, in a browser that answers.
  await within(tidying, CLOSING_SECONDS * 1000, '').catch(ignore);
  await close().catch(ignore);
}
