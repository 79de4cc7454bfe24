import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import type { BrowserContext, CDPSession, Page } from 'playwright-core';
import type { Unsaved } from '../core/gesture';
import type { Listeners } from '../core/listeners';

const PATIENTLY = { timeout: 10_000 };
const ASKED = { doubt: 'The browser asks where to save each file, and no place was chosen.' };
const UNCLEAR = {
  doubt:
    'The download was cancelled, either by a policy or by a Save dialog that nobody could see.',
};

export interface Taken extends Unsaved {
  bytes?: Buffer;
}

export interface Download {
  name: string;
  /** Waits for its end, reads the file and removes it. One that nobody takes stays where it was saved. */
  take: () => Promise<Taken>;
}

interface Ending {
  state: string;
  filePath?: string;
}

/**
 * Watches the downloads of a browser that demoportal started. Playwright would save them in the
 * browser's place, which passes over its download policies, scanners and extensions.
 */
export async function watchDownloads(
  context: BrowserContext,
  headless: boolean,
  begun: Listeners<Download>,
): Promise<void> {
  const session = await context.browser()?.newBrowserCDPSession();
  if (!session) return;
  const unfinished = new Map<string, (ending: Ending) => void>();
  let setting: Promise<boolean | undefined> | undefined;

  const take = async (ended: Promise<Ending>): Promise<Taken> => {
    const { state, filePath } = await ended;
    if (state === 'completed') return takeFile(filePath);
    // A Save dialog that is dismissed, as a headless browser's always is, ends just as a refusal does.
    const asks = await (setting ??= asksWhere(context, session));
    if (asks) return ASKED;
    return asks === undefined && headless ? UNCLEAR : { failure: state };
  };

  session.on('Browser.downloadWillBegin', ({ guid, suggestedFilename: name }) => {
    const ended = new Promise<Ending>((resolve) => unfinished.set(guid, resolve));
    let taken: Promise<Taken> | undefined;
    begun.emit({ name, take: () => (taken ??= take(ended)) });
  });
  session.on('Browser.downloadProgress', (progress) => {
    if (progress.state === 'inProgress') return;
    unfinished.get(progress.guid)?.(progress);
    unfinished.delete(progress.guid);
  });
  await session.send('Browser.setDownloadBehavior', { behavior: 'default', eventsEnabled: true });
}

async function takeFile(file?: string): Promise<Taken> {
  if (!file) return { doubt: 'The browser saved a file, but does not say where.' };
  const bytes = await readFile(file).catch(() => undefined);
  if (!bytes)
    return { doubt: 'The browser saved a file, but something took it away before it was read.' };
  // A virus scanner may still hold it.
  await rm(file).catch(() => undefined);
  return { bytes };
}

/** The protocol cannot read a setting, so a tab behind the show does. A policy may forbid that page. */
async function asksWhere(
  context: BrowserContext,
  session: CDPSession,
): Promise<boolean | undefined> {
  const url = `about:blank#${randomUUID()}`;
  let tab: Page | undefined;
  try {
    [tab] = await Promise.all([
      context.waitForEvent('page', { predicate: (page) => page.url() === url, ...PATIENTLY }),
      session.send('Target.createTarget', { url, background: true }),
    ]);
    await tab.goto('chrome://prefs-internals', PATIENTLY);
    const { download } = JSON.parse(await tab.innerText('pre', PATIENTLY)) as {
      download: { prompt_for_download: { value: boolean } };
    };
    return download.prompt_for_download.value;
  } catch {
    return undefined;
  } finally {
    await tab?.close();
  }
}
