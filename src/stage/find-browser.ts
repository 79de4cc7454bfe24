import { statSync } from 'node:fs';
import path from 'node:path';
import { MachineError } from '../core/errors';
import { didYouMean } from '../core/suggest';
import { BROWSER_NAMES, onPath, usualPlaces } from './browser-places';
import { chromium, installCommand } from './playwright';

export interface FoundBrowser {
  name: string;
  path: string;
}

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function firstOf(name: string, places: string[]): FoundBrowser[] {
  const place = places.find(isFile);
  return place ? [{ name, path: place }] : [];
}

const playwrightsOwn = (): FoundBrowser[] => firstOf('playwright', [chromium().executablePath()]);

/** In order of preference. Playwright's own is looked for only when there is no other. */
export function installedBrowsers(): FoundBrowser[] {
  const places = usualPlaces(process.platform, process.env);
  const found = BROWSER_NAMES.flatMap((name) => firstOf(name, places[name]));
  return found.length > 0 ? found : playwrightsOwn();
}

function chosenBrowser(choice: string): FoundBrowser | undefined {
  const name = choice.toLowerCase().replace(/^ms(?=edge$)/, '');
  const known = BROWSER_NAMES.find((each) => each === name);
  if (known) return firstOf(known, usualPlaces(process.platform, process.env)[known])[0];
  if (name === 'playwright') return playwrightsOwn()[0];
  const file = path.resolve(choice);
  const inBundle = path.join(file, 'Contents/MacOS', path.basename(file, '.app'));
  return firstOf(path.basename(choice), [
    file,
    inBundle,
    ...onPath(choice, process.platform, process.env),
  ])[0];
}

/** `choice` is a name, a command or a path; `source` says where the user gave it. */
export function findBrowser(choice?: string, source = '--browser'): FoundBrowser {
  const found = choice === undefined ? installedBrowsers()[0] : chosenBrowser(choice);
  if (found) return found;
  const install = `Install Chrome, Edge or Chromium, or download one with: ${installCommand()}`;
  if (choice === undefined) throw new MachineError('No browser was found.', install);
  const names = installedBrowsers().map(({ name }) => name);
  throw new MachineError(
    `The browser "${choice}" (from ${source}) was not found.`,
    names.length > 0
      ? didYouMean(choice, names, `Give the path to its program, or use: ${names.join(', ')}.`)
      : install,
  );
}
