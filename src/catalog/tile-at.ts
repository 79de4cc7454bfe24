import { pathOf } from '../core/links';
import type { Tile } from '../core/tile';
import { TILES } from './tiles';
import { toolPath } from './tools';

const homeOf = ({ id, group }: Tile): string =>
  group === 'tool-time' ? toolPath(id) : `/${group === 'demo-time' ? 'demo' : 'secdemo'}/${id}`;

/** The tile whose demo an address belongs to, whether or not that demo is built. */
export function tileAt(address: string): Tile | undefined {
  const home = pathOf(address).split('/', 3).join('/');
  return TILES.find((tile) => homeOf(tile) === home);
}
