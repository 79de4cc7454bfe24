import { existsSync } from 'node:fs';
import path from 'node:path';
import type { BrowserContext, ConnectOverCDPTransport, Page } from 'playwright-core';
import { MachineError, UserError, messageOf } from '../core/errors';
import { VIDEO } from '../core/video';
import { within } from '../core/waiting';
import type { ToyNetwork } from './browser-flags';
import { startBrowser, type BrowserProcess } from './browser-process';
import type { FoundBrowser } from './find-browser';
import { chromium } from './playwright';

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
  close: () => Promise<void>;
}

const GUIDED = 'With --guided, any browser can be the stage, with no automation.';
const START_MS = 30_000;
const HEADLESS_VIEWPORT = { width: 1440, height: 810 };
const FILMED_SCREEN = { ...VIDEO, scale: VIDEO.width / HEADLESS_VIEWPORT.width };

export function firstLine(error: unknown): string {
  return messageOf(error)
    .split('\n', 1)
    .join('')
    .replace(/^[\w.]+: /, '');
}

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

export function openBrowser(source: BrowserSource): Promise<BrowserSession> {
  return 'attach' in source ? attach(source.attach) : launch(source);
}

/** Starts the browser headless, tries each address, and gives the browser's version. */
export async function visitEach(browser: FoundBrowser, urls: URL[]): Promise<string> {
  const { context, close } = await launch({ browser, headless: true, extensions: [] });
  try {
    const visit = async (url: URL): Promise<unknown> =>
      (await context.newPage()).goto(url.href, { timeout: 10_000 });
    await Promise.allSettled(urls.map(visit));
    return context.browser()?.version() ?? 'unknown version';
  } finally {
    await close();
  }
}

async function attach(url: string): Promise<BrowserSession> {
  const browser = await chromium()
    .connectOverCDP(url, { noDefaults: true, timeout: 10_000 })
    .catch((error: unknown) => {
      throw new MachineError(
        `No browser answered at ${url}: ${firstLine(error)}`,
        `Start it with --remote-debugging-port=PORT and a --user-data-dir of its own. A policy may forbid that. ${GUIDED}`,
      );
    });
  const context = browser.contexts()[0] ?? (await browser.newContext());
  const page = await context.newPage();
  return {
    context,
    page,
    // The browser is the user's: close the show's tab, and only disconnect from the rest.
    close: () => page.close().finally(() => browser.close()),
  };
}

async function launch(source: Exclude<BrowserSource, { attach: string }>): Promise<BrowserSession> {
  const { browser, headless, profile, extensions, half, filmed, toyNetwork } = source;
  for (const folder of extensions) {
    if (existsSync(path.join(folder, 'manifest.json'))) continue;
    throw new UserError(
      `${folder} has no manifest.json.`,
      'Give the folder of an unpacked extension.',
    );
  }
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
    throw explainLaunchFailure(browser, error);
  }
  try {
    const { context, page } = await Promise.race([
      connect(running.transport),
      running.failure,
    ]).catch(async (error: unknown) => {
      // What the browser printed as it failed says more than a connection that dropped.
      const printed = await within(running.failure, 500, '').catch(messageOf);
      throw explainLaunchFailure(browser, printed || error);
    });
    if (headless) await page.setViewportSize(HEADLESS_VIEWPORT);
    else if (half) await takeHalf(page, half);
    for (const folder of extensions) await loadExtension(context, folder);
    return { context, page, close: running.stop };
  } catch (error) {
    await running.stop();
    throw error;
  }
}

async function connect(transport: ConnectOverCDPTransport): Promise<Omit<BrowserSession, 'close'>> {
  const browser = await chromium().connectOverCDP(transport, { isLocal: true, timeout: START_MS });
  const context = browser.contexts()[0] ?? (await browser.newContext());
  return {
    context,
    page: context.pages()[0] ?? (await context.waitForEvent('page', { timeout: START_MS })),
  };
}

/** Branded Chrome silently ignores --load-extension. This way it either loads or says why not. */
async function loadExtension(context: BrowserContext, folder: string): Promise<void> {
  try {
    const session = await context.browser()?.newBrowserCDPSession();
    if (!session) throw new Error('the browser offers no way to load it');
    await session.send('Extensions.loadUnpacked', { path: folder });
  } catch (error) {
    throw new MachineError(
      `The browser did not load the extension in ${folder}: ${firstLine(error)}`,
      `Check its manifest. A policy may also forbid unpacked extensions. ${GUIDED}`,
    );
  }
}

const LAUNCH_FAILURES: [sign: RegExp, cause: string, remedy: string][] = [
  [
    /^spawn (UNKNOWN|EINVAL|EFTYPE)/,
    'it is not a program',
    "Name the browser's .exe file, not a shortcut or a script.",
  ],
  [
    /disallowed by the system admin/i,
    'a policy forbids automation (RemoteDebuggingAllowed)',
    GUIDED,
  ],
  [
    /non-default data directory/i,
    'it refuses automation on its default profile',
    `Give --profile a folder of its own. ${GUIDED}`,
  ],
  [
    /ProcessSingleton|profile.*in use|existing browser session/i,
    'its profile is open in another window',
    'Close that window, or give --profile another folder.',
  ],
  [
    /Missing X server|headed browser without/i,
    'the display cannot be opened',
    'Check DISPLAY, or pass --headless.',
  ],
  [
    /No usable sandbox|sandboxing failed/i,
    'its sandbox is not available',
    "Use your system's own Chrome or Chromium package, which sets the sandbox up.",
  ],
];

function explainLaunchFailure(browser: FoundBrowser, error: unknown): MachineError {
  const known = LAUNCH_FAILURES.find(([sign]) => sign.test(messageOf(error)));
  return new MachineError(
    `The browser ${browser.path} did not start: ${known?.[1] ?? firstLine(error)}.`,
    known?.[2] ?? `Check that it is a Chromium-based browser that allows automation. ${GUIDED}`,
  );
}
