import { UserError } from '../core/errors';
import { didYouMean } from '../core/suggest';
import { fold } from '../core/text';
import type { Tile } from '../core/tile';
import { TILES } from './tiles';

/** By title or id, in any letter case. */
export function findTile(name: string): Tile | undefined {
  const wanted = fold(name);
  return TILES.find(({ id, title }) => id === wanted || fold(title) === wanted);
}

export function requireTile(name: string): Tile {
  const tile = findTile(name);
  if (tile) return tile;
  const names = TILES.flatMap(({ id, title }) => [title, id]);
  throw new UserError(
    `There is no tile called "${name}".`,
    didYouMean(name, names, 'See them all with: demoportal admin tiles list'),
  );
}
