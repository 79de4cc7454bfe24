import path from 'node:path';
import envPaths from 'env-paths';
import type { GlobalFlags } from './flags';

export function dataDir(flags: GlobalFlags): string {
  return path.resolve(
    flags.dataDir || process.env.DEMOPORTAL_DATA_DIR || envPaths('demoportal', { suffix: '' }).data,
  );
}
