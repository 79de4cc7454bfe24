import { GROUPS } from '../../catalog/groups';
import { TILES } from '../../catalog/tiles';
import { UserError } from '../../core/errors';
import { arrange, type TileSettings } from '../../core/tile';
import { hideTiles, orderTiles, showAllTiles, showTiles, titlesOf } from '../../services/tiles';
import { runningServers } from '../../store/running-servers';
import { cliCaller, type AdminFlags } from '../caller';
import { dataDir } from '../data-dir';
import { report, say, table } from '../output';

const STILL_SHOWN =
  'Hidden tiles still show, dimmed, until you run: demoportal admin tiles show-all off';

export async function list(flags: AdminFlags): Promise<void> {
  const { settings } = await cliCaller(flags).store.read();
  const arranged = arrange(TILES, settings);
  const tiles = GROUPS.flatMap(({ id: groupId, title: group }) =>
    arranged
      .filter((tile) => tile.group === groupId)
      .map(({ id, title, route, hidden }) => ({ id, title, group, route: route ?? null, hidden })),
  );
  const rows = tiles.map(({ id, title, group, route, hidden }) => [
    title,
    id,
    group,
    hidden ? 'hidden' : route ? '' : 'coming soon',
  ]);
  const text = table([['TITLE', 'ID', 'GROUP', 'STATE'], ...rows]);
  report(flags, { tiles, settings }, settings.show_all_tiles ? `${text}\n\n${STILL_SHOWN}` : text);
}

async function apply(
  flags: AdminFlags,
  change: () => Promise<TileSettings>,
  told: (settings: TileSettings) => string,
): Promise<void> {
  const settings = await change();
  report(flags, { success: true, settings }, told(settings));
  const upstream = runningServers(dataDir(flags)).find((server) => server.upstream)?.upstream;
  if (upstream)
    say(
      `The running portal takes its tiles from ${upstream}, which masks this change. Make it there.`,
    );
}

export function hide(names: string[], flags: AdminFlags): Promise<void> {
  return apply(
    flags,
    () => hideTiles(cliCaller(flags), names),
    ({ show_all_tiles }) =>
      `Hidden: ${titlesOf(names).join(', ')}${show_all_tiles ? `\n${STILL_SHOWN}` : ''}`,
  );
}

export function show(names: string[], flags: AdminFlags): Promise<void> {
  return apply(
    flags,
    () => showTiles(cliCaller(flags), names),
    () => `Shown: ${titlesOf(names).join(', ')}`,
  );
}

export function order(names: string[], flags: AdminFlags & { clear?: boolean }): Promise<void> {
  if (Boolean(flags.clear) === names.length > 0)
    throw new UserError('Name the tiles that should come first, or pass --clear.');
  return apply(
    flags,
    () => orderTiles(cliCaller(flags), names),
    ({ tile_order }) =>
      tile_order.length > 0
        ? `First in their groups: ${tile_order.join(', ')}`
        : 'The tiles are back in their usual order.',
  );
}

export function showAll(on: boolean, flags: AdminFlags): Promise<void> {
  return apply(
    flags,
    () => showAllTiles(cliCaller(flags), on),
    () => (on ? STILL_SHOWN : 'Hidden tiles are out of sight.'),
  );
}
