import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { TILES } from '../../../src/catalog/tiles';
import type { Tile } from '../../../src/core/tile';
import { ICONS } from '../icons';

/** Neighbours in the catalog get hues far apart. */
const HUES = new Map(TILES.map(({ id }, index) => [id, (12 + index * 137.5) % 360]));

export function TileIcon({
  tile,
  small,
}: {
  tile: Pick<Tile, 'id' | 'icon'>;
  small?: boolean;
}): ReactNode {
  const Icon = ICONS[tile.icon];
  return (
    <span
      style={{ '--tint': HUES.get(tile.id) ?? 'var(--hue)' } as CSSProperties}
      className={clsx(
        'tinted grid shrink-0 place-items-center',
        small ? 'size-6 rounded-md' : 'size-10 rounded-[10px]',
      )}
    >
      {Icon && <Icon className={small ? 'size-3.5' : 'size-5'} strokeWidth={small ? 2 : 1.75} />}
    </span>
  );
}
