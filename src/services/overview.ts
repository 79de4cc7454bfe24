import { TILES } from '../catalog/tiles';
import type { Overview } from '../core/account';
import type { StoreData } from '../store/schema';
import { statusOf } from './links';
import { liveSessions } from './sessions';
import { publicUser } from './users';

export function overviewOf(data: StoreData, version: string, now: Date): Overview {
  const sessions = liveSessions(data, now);
  return {
    version,
    users: data.users.map((user) => ({
      ...publicUser(user),
      sessions: sessions.filter(({ user_id }) => user_id === user.id).length,
    })),
    brands: data.brands.map(({ companyName }) => companyName),
    liveLinks: data.links.filter((link) => statusOf(data, link, now) === 'live').length,
    allowList: data.ipAccess.enabled,
    tiles: TILES.length,
    hiddenTiles: data.settings.hidden_modules.filter((title) =>
      TILES.some((tile) => tile.title === title),
    ),
  };
}
