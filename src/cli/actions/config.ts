import path from 'node:path';
import { UserError, messageOf } from '../../core/errors';
import { didYouMean } from '../../core/suggest';
import { findBrowser } from '../../stage/find-browser';
import type { Preferences } from '../../core/preferences';
import { openPreferences } from '../../store/preferences-file';
import { dataDir } from '../data-dir';
import { portNumber, type GlobalFlags, type ReportFlags } from '../flags';
import { report, table } from '../output';

export type ConfigFlags = GlobalFlags & ReportFlags;
type Name = keyof Preferences;

const READERS: { [N in Name]-?: (typed: string) => NonNullable<Preferences[N]> } = {
  // A name keeps working when the browser moves; a path must work from any folder.
  browser: (typed) => {
    const found = findBrowser(typed, 'demoportal config');
    return typed === path.basename(typed) && found.path !== path.resolve(typed)
      ? typed
      : found.path;
  },
  port: portNumber,
};
const NAMES = Object.keys(READERS) as Name[];

function nameOf(typed: string): Name {
  const name = NAMES.find((each) => each === typed.toLowerCase());
  if (name) return name;
  throw new UserError(`There is no preference "${typed}".`, didYouMean(typed, NAMES));
}

export function list(flags: ConfigFlags): void {
  const preferences = openPreferences(dataDir(flags));
  const rows = NAMES.map((name) => [name, String(preferences.get(name) ?? '(not set)')]);
  report(
    flags,
    { file: preferences.path, preferences: preferences.store },
    `${table(rows)}\n\nKept in ${preferences.path}`,
  );
}

export function get(typed: string, flags: ConfigFlags): void {
  const name = nameOf(typed);
  const value = openPreferences(dataDir(flags)).get(name);
  report(flags, { [name]: value ?? null }, String(value ?? ''));
}

export function set(typed: string, typedValue: string, flags: ConfigFlags): void {
  const name = nameOf(typed);
  let value: string | number;
  try {
    value = READERS[name](typedValue);
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(error.message, error.hint)
      : new UserError(`${name}: ${messageOf(error)}`);
  }
  openPreferences(dataDir(flags)).set(name, value);
  report(flags, { [name]: value }, `${name} is now ${value}`);
}

export function unset(typed: string, flags: ConfigFlags): void {
  const name = nameOf(typed);
  openPreferences(dataDir(flags)).delete(name);
  report(flags, { [name]: null }, `${name} is back to its default.`);
}
