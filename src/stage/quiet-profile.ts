import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** What calls Google and has no flag. */
const PREFERENCES = {
  // It fetches a dictionary, and then underlines the apps' made-up names.
  browser: { enable_spellchecking: false },
  spellcheck: { dictionaries: [], dictionary: '' },
  // After a name that does not resolve, this tries Google's own name servers.
  alternate_error_pages: { enabled: false },
};

/** Makes a new browser profile in this folder, which also holds its downloads, and gives the folder. */
export function quietProfile(folder: string): string {
  const download = { default_directory: path.join(folder, 'Downloads') };
  for (const part of ['Default', 'Downloads'])
    mkdirSync(path.join(folder, part), { recursive: true });
  writeFileSync(
    path.join(folder, 'Default', 'Preferences'),
    JSON.stringify({ ...PREFERENCES, download }),
  );
  return folder;
}
