import { existsSync } from 'node:fs';
import path from 'node:path';
import type { BrowserContext, Page } from 'playwright-core';
import { MachineError, UserError, messageOf } from '../core/errors';
import { fetchFailure } from '../core/failures';
import { VIDEO } from '../core/video';
import { within } from '../core/waiting';
import type { ToyNetwork } from './browser-flags';
import { startBrowser, type BrowserProcess } from './browser-process';
import type { FoundBrowser } from './find-browser';
import { START_MS, checkTabsAreOpen, connectPastTabs, takeFirstTab } from './first-tab';
import { GONE, GUIDED, explainFailure, firstLine, inTime } from './refusals';
import { overheard, socketTransport } from './transports';
import { Watchdog } from './watchdog';

export type BrowserSource =
  | { attach: string }
  | {
      browser: FoundBrowser;
      headless: boolean;
      profile?: string;
      extensions: string[];
      /** The half of the screen to take, beside another window. */
      half?: 'left' | 'right';
      /** A headless page is then drawn with as many pixels as the video has. */
      filmed?: boolean;
      toyNetwork?: ToyNetwork;
    };

export interface BrowserSession {
  context: BrowserContext;
  page: Page;
  /** The browser has tabs of its user's, which `context` does not list. */
  shared: boolean;
  watchdog: Watchdog;
  close: () => Promise<void>;
}

const ATTACH_MS = 10_000;
const HEADLESS_VIEWPORT = { width: 1440, height: 810 };
const FILMED_SCREEN = { ...VIDEO, scale: VIDEO.width / HEADLESS_VIEWPORT.width };

/** Such as: Chromium 156.0.8078.73, headless, with the extension reference-extension */
export function describeSession(source: BrowserSource, { context }: BrowserSession): string {
  const version = context.browser()?.version() ?? '';
  if ('attach' in source) return `An attached browser, version ${version}`;
  const { browser, headless, extensions } = source;
  const name = browser.name === 'playwright' ? 'chromium' : browser.name;
  const extras = extensions.map((folder) => `with the extension ${path.basename(folder)}`);
  return [
    `${name.charAt(0).toUpperCase()}${name.slice(1)} ${version}`,
    ...(headless ? ['headless'] : []),
    ...extras,
  ].join(', ');
}

async function takeHalf(page: Page, half: 'left' | 'right'): Promise<void> {
  const [width, height] = await page.evaluate(
    () => [Math.floor(screen.availWidth / 2), screen.availHeight] as const,
  );
  const session = await page.context().newCDPSession(page);
  const { windowId } = await session.send('Browser.getWindowForTarget');
  await session.send('Browser.setWindowBounds', {
    windowId,
    bounds: { left: half === 'left' ? 0 : width, top: 0, width, height },
  });
}

type Hear = (message: object) => void;

/** `hear` gets every protocol message that the browser sends. */
export function openBrowser(
  source: BrowserSource,
  hear: Hear = () => undefined,
): Promise<BrowserSession> {
  return 'attach' in source ? attach(source.attach, hear) : launch(source, hear);
}

/** Starts the browser headless, tries each address, and gives the browser's version. */
export async function visitEach(browser: FoundBrowser, urls: URL[]): Promise<string> {
  const { context, close } = await openBrowser({ browser, headless: true, extensions: [] });
  try {
    const visit = async (url: URL): Promise<unknown> => {
      const page = await inTime(context.newPage(), START_MS);
      return page.goto(url.href, { timeout: 10_000 }).catch((error: unknown) => {
        if (GONE.test(messageOf(error))) throw error;
      });
    };
    await Promise.all(urls.map(visit));
    return context.browser()?.version() ?? 'unknown version';
  } catch (error) {
    throw explainFailure(`The browser ${browser.path} gave no tab`, error);
  } finally {
    await close();
  }
}

async function attach(url: string, hear: Hear): Promise<BrowserSession> {
  const { browser, context, shared, watchdog } = await socketTransport(url, ATTACH_MS)
    .then(async (line) => {
      const watchdog = new Watchdog(overheard(line, hear), () => line.close());
      const options = { noDefaults: true, timeout: ATTACH_MS };
      return { ...(await connectPastTabs(watchdog.line, () => true, options)), watchdog };
    })
    .catch((error: unknown) => {
      throw new MachineError(
        `No browser answered at ${url}: ${firstLine(fetchFailure(error as Error))}`,
        `Start it with --remote-debugging-port=PORT and a --user-data-dir of its own. A policy may forbid that. ${GUIDED}`,
      );
    });
  const page = await inTime(context.newPage(), START_MS).catch(async (error: unknown) => {
    const cause = await checkTabsAreOpen(browser).then(
      () => error,
      (found: unknown) => found,
    );
    await browser.close();
    throw explainFailure(`The browser at ${url} gave no tab`, cause);
  });
  return {
    context,
    page,
    shared,
    watchdog,
    // The browser is the user's: close the show's tab, and only disconnect from the rest.
    close: () => page.close().finally(() => browser.close()),
  };
}

async function launch(
  source: Exclude<BrowserSource, { attach: string }>,
  hear: Hear,
): Promise<BrowserSession> {
  const { browser, headless, profile, extensions, half, filmed, toyNetwork } = source;
  for (const folder of extensions) {
    if (existsSync(path.join(folder, 'manifest.json'))) continue;
    throw new UserError(
      `${folder} has no manifest.json.`,
      'Give the folder of an unpacked extension.',
    );
  }
  const unstarted = `The browser ${browser.path} did not start`;
  let running: BrowserProcess;
  try {
    running = startBrowser(browser.path, {
      headless,
      profile,
      maximised: !half,
      screen: filmed && headless ? FILMED_SCREEN : undefined,
      loadsExtensions: extensions.length > 0,
      toyNetwork,
    });
  } catch (error) {
    throw explainFailure(unstarted, error);
  }
  const watchdog = new Watchdog(overheard(running.transport, hear), running.kill);
  try {
    const { context, page, shared } = await Promise.race([
      takeFirstTab(watchdog.line, profile !== undefined),
      running.failure,
    ]).catch(async (error: unknown) => {
      // What the browser printed as it failed says more than a connection that dropped.
      const printed = await within(running.failure, 500, '').catch(messageOf);
      throw explainFailure(unstarted, printed || error);
    });
    const sized = headless ? page.setViewportSize(HEADLESS_VIEWPORT) : half && takeHalf(page, half);
    await inTime(Promise.resolve(sized), START_MS).catch((error: unknown) => {
      throw explainFailure(unstarted, error);
    });
    for (const folder of extensions) await loadExtension(context, folder);
    // A profile that restores its tabs would gain one of the show's each time.
    const close = shared ? () => page.close().finally(running.stop) : running.stop;
    return { context, page, shared, watchdog, close };
  } catch (error) {
    await running.stop();
    throw error;
  }
}

/** Branded Chrome silently ignores --load-extension. This way it either loads or says why not. */
async function loadExtension(context: BrowserContext, folder: string): Promise<void> {
  try {
    const loading = context
      .browser()
      ?.newBrowserCDPSession()
      .then((session) => session.send('Extensions.loadUnpacked', { path: folder }));
    if (!loading) throw new Error('the browser offers no way to load it');
    await within(loading, START_MS, 'it did not answer in time.');
  } catch (error) {
    throw new MachineError(
      `The browser did not load the extension in ${folder}: ${firstLine(error)}`,
      `Check its manifest. A policy may also forbid unpacked extensions. ${GUIDED}`,
    );
  }
}
