import { cpSync } from 'node:fs';
import path from 'node:path';
import { hasDisplay } from '../stage/browser-places';
import { findBrowser, type FoundBrowser } from '../stage/find-browser';
import type { BrowserSource } from '../stage/launch';
import type { Preferences } from '../store/preferences';
import { dataDir } from './data-dir';
import type { ShowFlags } from './flags';
import { packagePath } from './package';

export function chooseBrowser(flag: string | undefined, preferences: Preferences): FoundBrowser {
  if (flag !== undefined) return findBrowser(flag);
  return findBrowser(preferences.browser, 'demoportal config');
}

function extensionFolder(name: string, flags: ShowFlags): string {
  if (name !== 'reference') return path.resolve(name);
  // The browser writes into an extension's folder, and the package's own may be read-only.
  const copy = path.join(dataDir(flags), 'reference-extension');
  cpSync(packagePath('fixtures/reference-extension'), copy, { recursive: true });
  return copy;
}

export function browserSource(
  flags: ShowFlags,
  preferences: Preferences,
  remark: (text: string) => void,
): BrowserSource {
  if (flags.attach) return { attach: flags.attach };
  const browser = chooseBrowser(flags.browser, preferences);
  const noDisplay = !flags.headless && !hasDisplay(process.platform, process.env);
  if (noDisplay) remark('There is no display, so the browser runs headless.');
  return {
    browser,
    headless: Boolean(flags.headless) || noDisplay,
    profile: flags.profile && path.resolve(flags.profile),
    extensions: (flags.extension ?? []).map((name) => extensionFolder(name, flags)),
  };
}
