export type GroupId =
  | 'demo-time'
  | 'tool-time'
  | 'security-demos'
  | 'phishing-simulation'
  | 'browser-api-abuse'
  | 'web-vulnerabilities'
  | 'session-attacks'
  | 'browser-security'
  | 'network-security'
  | 'authentication'
  | 'dos-attacks'
  | 'hardware-attacks'
  | 'advanced-scenarios'
  | 'ai-security';

/** A key of the portal's icon table (web/portal/icons.ts). */
export type IconName = string;

export interface Tile {
  id: string;
  title: string;
  description: string;
  group: GroupId;
  icon: IconName;
  /** Absent until the demo is built: the tile then says Coming Soon. */
  route?: string;
  /** Opens in a new tab, as a connector's page would. */
  external?: boolean;
}

export interface TileSettings {
  hidden_modules: string[];
  show_all_tiles: boolean;
  tile_order: string[];
}

export const DEFAULT_TILE_SETTINGS: TileSettings = {
  hidden_modules: [],
  show_all_tiles: false,
  tile_order: [],
};

export type ArrangedTile = Tile & { hidden: boolean };

/** Ordered tiles first, in that order; the rest keep their catalog order. */
export function arrange(tiles: readonly Tile[], settings: TileSettings): ArrangedTile[] {
  const place = ({ title }: Tile): number => {
    const index = settings.tile_order.indexOf(title);
    return index < 0 ? settings.tile_order.length : index;
  };
  return tiles
    .map((tile) => ({ ...tile, hidden: settings.hidden_modules.includes(tile.title) }))
    .sort((a, b) => place(a) - place(b));
}
