import { cpSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../core/errors';
import type { StageRole } from '../core/stage';
import { hasDisplay } from '../stage/browser-places';
import { findBrowser, type FoundBrowser } from '../stage/find-browser';
import type { BrowserSource } from '../stage/launch';
import type { Preferences } from '../core/preferences';
import { dataDir } from './data-dir';
import type { ShowFlags } from './flags';
import { packagePath } from './package';

/** One stage of a show, before it is opened. */
export interface Side {
  role: StageRole;
  name: string;
  source: BrowserSource | 'guided';
}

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

export function chooseSides(
  flags: ShowFlags,
  preferences: Preferences,
  remark: (text: string) => void,
): Side[] {
  const { versus, versusExtension, guided, attach, extension, profile } = flags;
  const hasVersus = versus !== undefined || versusExtension !== undefined;
  if (versus === 'guided' && versusExtension) {
    throw new UserError(
      '--versus-extension cannot load anything into a guided browser.',
      'Install the extension in that browser yourself.',
    );
  }
  if ((guided || versus === 'guided') && flags.allowOrigin) {
    throw new UserError(
      'A guided browser cannot be driven on other origins.',
      'Leave out --allow-origin, or use a browser that allows automation.',
    );
  }
  if (guided && flags.browser && !(versusExtension && !versus)) {
    throw new UserError(
      '--guided uses whichever browser opens the pairing link.',
      'Leave out --browser.',
    );
  }

  const headless = Boolean(flags.headless) || !hasDisplay(process.platform, process.env);
  const launched = (
    browser: FoundBrowser,
    extensions: string[] | undefined,
    half: 'left' | 'right',
  ): Exclude<BrowserSource, { attach: string }> => ({
    browser,
    headless,
    extensions: (extensions ?? []).map((name) => extensionFolder(name, flags)),
    half: hasVersus ? half : undefined,
    filmed: flags.record !== undefined,
  });
  const usual = (): FoundBrowser => chooseBrowser(flags.browser, preferences);

  const role = flags.as ?? (extension || attach || guided ? 'protected' : 'plain');
  const first = guided
    ? 'guided'
    : attach
      ? { attach }
      : { ...launched(usual(), extension, 'left'), profile: profile && path.resolve(profile) };
  const sides: Side[] = [
    { role, name: hasVersus && role === 'protected' ? 'first protected' : role, source: first },
  ];
  if (hasVersus) {
    const source =
      versus === 'guided'
        ? versus
        : launched(versus ? findBrowser(versus, '--versus') : usual(), versusExtension, 'right');
    sides.push({
      role: 'protected',
      name: role === 'protected' ? 'second protected' : 'protected',
      source,
    });
  }
  if (
    headless &&
    !flags.headless &&
    sides.some(({ source }) => source !== 'guided' && 'browser' in source)
  ) {
    remark('There is no display, so the browser runs headless.');
  }
  return sides;
}
