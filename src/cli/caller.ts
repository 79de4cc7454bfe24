import type { Caller } from '../services/change';
import { Store } from '../store/store';
import { dataDir } from './data-dir';
import type { GlobalFlags } from './flags';

export function cliCaller(flags: GlobalFlags): Caller {
  return { store: new Store(dataDir(flags)), actor: 'cli', now: () => new Date() };
}
