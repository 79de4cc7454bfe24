import { useMemo } from 'react';
import { GROUPS, type Group } from '../../../src/catalog/groups';
import { TILES } from '../../../src/catalog/tiles';
import { unaccented } from '../../../src/core/text';
import { DEFAULT_TILE_SETTINGS, arrange, type ArrangedTile } from '../../../src/core/tile';
import { useWords } from '../language';
import { useTileSettings } from '../settings';

export interface ShownTile extends ArrangedTile {
  /** The catalog's title, whatever the page's language. */
  name: string;
}

/** In the page's language. Undefined while the settings load, so that a hidden tile never flashes by. */
export function useShownTiles(): ShownTile[] | undefined {
  const { data, errorUpdateCount } = useTileSettings();
  const { tileIn } = useWords();
  const settings = data ?? (errorUpdateCount > 0 ? DEFAULT_TILE_SETTINGS : undefined);
  return useMemo(
    () =>
      settings &&
      arrange(TILES, settings)
        .filter(({ hidden }) => !hidden || settings.show_all_tiles)
        .map((tile) => tileIn({ ...tile, name: tile.title })),
    [settings, tileIn],
  );
}

export type ShownGroup = Group & { tiles: ShownTile[] };

/** The groups that have a tile to show. With a query, only the tiles that have every word of it. */
export function useShownGroups(query = ''): ShownGroup[] | undefined {
  const tiles = useShownTiles();
  const { groupIn } = useWords();
  return useMemo(() => {
    const words = unaccented(query).split(' ').filter(Boolean);
    const matches = ({ id, name, title, description }: ShownTile, group: Group): boolean =>
      words.every((word) =>
        unaccented([id, name, title, description, group.title].join(' ')).includes(word),
      );
    return (
      tiles &&
      GROUPS.map(groupIn)
        .map((group) => ({
          ...group,
          tiles: tiles.filter((tile) => tile.group === group.id && matches(tile, group)),
        }))
        .filter((group) => group.tiles.length > 0)
    );
  }, [tiles, groupIn, query]);
}
