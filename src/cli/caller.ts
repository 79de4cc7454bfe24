import type { Caller } from '../services/change';
import { Store } from '../store/store';
import { dataDir } from './data-dir';
import type { GlobalFlags, ReportFlags } from './flags';
import { requireWritable } from './output';

export type AdminFlags = GlobalFlags & ReportFlags;

/** Checks --out first, so that no change is made whose result could not be written. */
export function cliCaller(flags: AdminFlags): Caller {
  requireWritable(flags.out);
  return { store: new Store(dataDir(flags)), actor: 'cli', now: () => new Date() };
}
