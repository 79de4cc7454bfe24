import { findTile, requireTile } from '../catalog/find-tile';
import type { TileSettings } from '../core/tile';
import { change, type Caller } from './change';

const unique = (titles: string[]): string[] => [...new Set(titles)];

/** Tiles by title or id. A single title may come as separate words, as an unquoted one does. */
export function titlesOf(names: string[]): string[] {
  const whole = findTile(names.join(' '));
  return whole ? [whole.title] : unique(names.map((name) => requireTile(name).title));
}

async function update(
  caller: Caller,
  action: string,
  detail: unknown,
  patch: (settings: TileSettings) => Partial<TileSettings>,
): Promise<TileSettings> {
  const data = await change(caller, action, detail, ({ settings }) => {
    Object.assign(settings, patch(settings));
  });
  return data.settings;
}

export function hideTiles(caller: Caller, names: string[]): Promise<TileSettings> {
  const titles = titlesOf(names);
  return update(caller, 'tiles.hide', titles, ({ hidden_modules }) => ({
    hidden_modules: unique([...hidden_modules, ...titles]),
  }));
}

export function showTiles(caller: Caller, names: string[]): Promise<TileSettings> {
  const titles = titlesOf(names);
  return update(caller, 'tiles.show', titles, ({ hidden_modules }) => ({
    hidden_modules: hidden_modules.filter((title) => !titles.includes(title)),
  }));
}

export function orderTiles(caller: Caller, names: string[]): Promise<TileSettings> {
  const titles = titlesOf(names);
  return update(caller, 'tiles.order', titles, () => ({ tile_order: titles }));
}

export function showAllTiles(caller: Caller, on: boolean): Promise<TileSettings> {
  return update(caller, 'tiles.show-all', on, () => ({ show_all_tiles: on }));
}

export function replaceTileSettings(caller: Caller, given: TileSettings): Promise<TileSettings> {
  const settings = {
    hidden_modules: titlesOf(given.hidden_modules),
    show_all_tiles: given.show_all_tiles,
    tile_order: titlesOf(given.tile_order),
  };
  return update(caller, 'settings.replace', settings, () => settings);
}
