import { pathOf } from '../core/links';
import type { GroupId, Tile } from '../core/tile';
import { TILES } from './tiles';

const FOLDERS: Partial<Record<GroupId, string>> = { 'demo-time': 'demo', 'tool-time': 'tools' };

/** The tile whose demo an address belongs to, whether or not that demo is built. */
export function tileAt(address: string): Tile | undefined {
  const [, folder, name] = pathOf(address).split('/');
  return TILES.find(({ id, group }) => id === name && folder === (FOLDERS[group] ?? 'secdemo'));
}
