import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Preferences } from '../core/preferences';

/** Most users have saved none, and need not wait for the library that reads them to load. */
export async function readPreferences(folder: string): Promise<Preferences> {
  if (!existsSync(path.join(folder, 'preferences.json'))) return {};
  const { openPreferences } = await import('./preferences-file');
  return openPreferences(folder).store;
}
