import { existsSync, readFileSync, rmSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { CUT_OFF, browserFlags } from '../../src/stage/browser-flags';
import { onPath } from '../../src/stage/browser-places';
import { findBrowser } from '../../src/stage/find-browser';
import { quietProfile } from '../../src/stage/quiet-profile';
import { ROOT, startProgram } from './cli';
import { HANG_MS } from './hang';

export const BROWSER = findBrowser().path;
/** Chromium's engine without its windows, which opens a page for a fifth less work. */
const SHELL =
  onPath('chromium-headless-shell', process.platform, process.env).find(existsSync) ?? BROWSER;

/** This takes the place of Playwright's own list, to add the address bar's pages, which each window would load. */
const SWITCHED_OFF = [
  'AimEnabled',
  'AutofillServerCommunication',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'Translate',
  // Chromium would announce the masking name to the local network.
  'WebRtcHideLocalIpsWithMdns',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

const launched = {};

/**
 * A first-time visitor, in a browser that no stage drives. The tests of one worker share its process.
 * Permissions, verdicts and timings need the `whole` browser.
 */
export async function visitor({ whole = false, ...options } = {}) {
  const executablePath = whole ? BROWSER : SHELL;
  launched[executablePath] ??= chromium.launch({
    executablePath,
    args: [
      `--disable-features=${SWITCHED_OFF.join()}`,
      '--host-resolver-rules=MAP *.com ~NOTFOUND',
    ],
    handleSIGTERM: false,
  });
  const context = await (await launched[executablePath]).newContext(options);
  onTestFinished(() => context.close());
  context.setDefaultTimeout(HANG_MS);
  return context.newPage();
}

/** The real browser behind a script that adds flags and notes its process id. */
export function browserWith(space, ...flags) {
  const quoted = flags.map((flag) => `'${flag}'`).join(' ');
  return space.write(
    'browser.sh',
    `#!/bin/sh\necho $$ > '${space.at('browser.pid')}'\nexec '${BROWSER}' "$@" ${quoted}\n`,
    0o755,
  );
}

/** The real browser with its back-forward cache on, as people have it. Playwright loses track of a page that comes out of it. */
export function cachingBrowser(space) {
  const script = `#!/bin/sh
for flag; do shift; [ "$flag" = --disable-back-forward-cache ] || set -- "$@" "$flag"; done
exec '${BROWSER}' "$@"\n`;
  return space.write('caching.sh', script, 0o755);
}

/** The real browser, which has this fault once, at the first protocol message with this text in it. */
export function faultyBrowser(space, fault, text) {
  const relay = `${ROOT}tests/support/faulty-browser.js`;
  const words = [process.execPath, relay, fault, text, space.at('broken.pid'), BROWSER];
  return {
    flags: [
      '--browser',
      space.write('faulty.sh', `#!/bin/sh\nexec '${words.join("' '")}' "$@"\n`, 0o755),
    ],
    brokenPid: () => Number(readFileSync(space.at('broken.pid'), 'utf8')),
  };
}

/** Flags for a profile that is kept, in a browser that calls Google as little as one with a throwaway profile. */
export const keptProfile = (space, folder, ...flags) => [
  '--browser',
  browserWith(space, ...CUT_OFF, ...flags),
  '--profile',
  folder,
];

/** The browser's own Back button. A script's `history.back()` can lose its reply to the move that it starts. */
export async function pressBack(tab) {
  const { currentIndex, entries } = await tab.send('Page.getNavigationHistory');
  await tab.send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex - 1].id });
}

export async function connectTo(portFile) {
  await expect.poll(() => existsSync(portFile) && readFileSync(portFile, 'utf8')).toMatch(/^\d+\n/);
  const port = Number.parseInt(readFileSync(portFile, 'utf8'));
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true });
  onTestFinished(() => browser.close());
  return { browser, port };
}

/** A browser that somebody else started, for --attach. */
export async function runningBrowser(profile, program = BROWSER) {
  const flags = browserFlags({ headless: true, throwaway: true, profile }).map((flag) =>
    flag.replace('debugging-pipe', 'debugging-port=0'),
  );
  const { child } = startProgram(program, flags, {});
  return { child, ...(await connectTo(`${profile}/DevToolsActivePort`)) };
}

/** Flags that let a test see the show's own window, as the audience does. */
export function audience(space, ...flags) {
  const portFile = space.at('profile/DevToolsActivePort');
  return {
    flags: keptProfile(
      space,
      quietProfile(space.at('profile')),
      '--remote-debugging-port=0',
      ...flags,
    ),
    pid: () => Number(readFileSync(space.at('browser.pid'), 'utf8')),
    async look() {
      const { browser } = await connectTo(portFile);
      // A browser that is reopened writes it anew.
      rmSync(portFile);
      const [page] = browser.contexts()[0].pages();
      page.setDefaultTimeout(HANG_MS);
      return page;
    },
  };
}

export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Asks the page, since `page.url()` can lag behind a move that a show's own connection made. */
export const pathNow = (page) => page.evaluate(() => location.pathname);
export const heading = (page) => page.locator('h1').innerText();
export const shown = (page, part) => page.locator(`demoportal-overlay .${part}`).isVisible();
