import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useAgo } from '../ago';
import type { ShownTile } from '../tiles/shown-tiles';
import { TileIcon } from '../tiles/tile-icon';
import { Card, Empty, ROW } from './card';
import { recentDemos } from './recent';

export function RecentCard({ tiles }: { tiles: ShownTile[] }): ReactNode {
  const { t } = useTranslation();
  const ago = useAgo();
  const recent = recentDemos.use().flatMap((demo) => {
    const tile = tiles.find(({ route }) => route === demo.route);
    return tile ? [{ ...demo, tile }] : [];
  });
  return (
    <Card icon={History} title={t('dashboard.recent')}>
      {recent.length === 0 && <Empty>{t('dashboard.noRecent')}</Empty>}
      {recent.map(({ route, timestamp, tile }) => (
        <div key={route} className={`${ROW} relative hover:bg-well`}>
          <TileIcon tile={tile} small />
          <Link
            to={route}
            className="min-w-0 flex-1 leading-tight font-medium after:absolute after:inset-0"
          >
            {tile.title}
          </Link>
          <span className="text-xs whitespace-nowrap text-soft">{ago(timestamp)}</span>
        </div>
      ))}
    </Card>
  );
}
