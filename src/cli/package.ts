import path from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;

/** A path inside the installed package. This code runs from its dist/cli folder. */
export function packagePath(...parts: string[]): string {
  return path.join(path.dirname(fileURLToPath(import.meta.url)), '../..', ...parts);
}
