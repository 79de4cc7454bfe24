import type {
  Browser,
  BrowserContext,
  ConnectOverCDPOptions,
  ConnectOverCDPTransport,
  Page,
} from 'playwright-core';
import { within } from '../core/waiting';
import { chromium } from './playwright';
import { inTime } from './refusals';
import { UNHEARD_ID, filtered } from './transports';

export const START_MS = 30_000;
const FIRST_TAB_MS = 2000;

interface Attachment {
  method?: string;
  params?: { sessionId: string; targetInfo: { type: string; url: string } };
}

interface Connected {
  browser: Browser;
  context: BrowserContext;
  /** Whether it stayed out of any tab. */
  shared: boolean;
}

/** Stays out of the user's open tabs. Playwright would wait for each, and one that is stuck never answers. */
export async function connectPastTabs(
  line: ConnectOverCDPTransport,
  isUsers: (url: string) => boolean,
  options: ConnectOverCDPOptions,
): Promise<Connected> {
  let [connecting, shared] = [true, false];
  function passes({ method, params }: Attachment): boolean {
    if (!connecting || method !== 'Target.attachedToTarget' || !params) return true;
    const { sessionId, targetInfo } = params;
    if (targetInfo.type !== 'page' || !isUsers(targetInfo.url)) return true;
    shared = true;
    // A tab that is just opening waits to be let go.
    line.send({ id: UNHEARD_ID, method: 'Runtime.runIfWaitingForDebugger', sessionId });
    line.send({ id: UNHEARD_ID, method: 'Target.detachFromTarget', params: { sessionId } });
    return false;
  }
  const browser = await chromium().connectOverCDP(filtered(line, passes), options);
  connecting = false;
  return { browser, context: browser.contexts()[0] ?? (await browser.newContext()), shared };
}

/** The empty tab of a browser that was just started. A profile that is `kept` may have restored others. */
export async function takeFirstTab(
  line: ConnectOverCDPTransport,
  kept: boolean,
): Promise<Connected & { page: Page }> {
  const connected = await connectPastTabs(line, (url) => kept && !/^(about:blank)?$/.test(url), {
    isLocal: true,
    timeout: START_MS,
  });
  const { browser, context, shared } = connected;
  const arriving =
    context.pages()[0] ??
    (shared ? context.newPage() : context.waitForEvent('page', { timeout: START_MS }));
  const page = await within(Promise.resolve(arriving), FIRST_TAB_MS, '').catch(async () => {
    await checkTabsAreOpen(browser);
    return inTime(Promise.resolve(arriving), START_MS);
  });
  return { ...connected, page };
}

/** Under DeveloperToolsAvailability a browser answers, but lets nobody into a tab. */
export function checkTabsAreOpen(browser: Browser): Promise<void> {
  return inTime(enterTab(browser), START_MS);
}

async function enterTab(browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const tab = targetInfos.find(({ type }) => type === 'page');
  if (tab) await session.send('Target.attachToTarget', { targetId: tab.targetId });
  await session.detach();
}
