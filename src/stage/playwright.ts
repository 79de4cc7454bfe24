import { createRequire } from 'node:module';
import path from 'node:path';
import type * as Playwright from 'playwright-core';

const load = createRequire(import.meta.url);

/** Loaded late, since it takes most of a second, and as CommonJS, which is the quicker way. */
export function chromium(): Playwright.BrowserType {
  return (load('playwright-core') as typeof Playwright).chromium;
}

/** The command that downloads the Chromium that this very Playwright looks for. */
export function installCommand(): string {
  const cli = path.join(path.dirname(load.resolve('playwright-core/package.json')), 'cli.js');
  return `node "${cli}" install chromium --no-shell`;
}
