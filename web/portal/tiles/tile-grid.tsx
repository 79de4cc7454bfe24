import clsx from 'clsx';
import { ArrowRight, ExternalLink, Star } from 'lucide-react';
import { memo, useId, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { Badge } from '../../kit/ui/badge';
import { Button, IconButton } from '../../kit/ui/button';
import { toggleFavorite, useFavorites } from '../favorites/favorites';
import { useFlag } from '../portal-state';
import { launch } from './launch';
import type { ShownTile } from './shown-tiles';
import { TileIcon } from './tile-icon';

/** Something of a page's own to say about each tile. */
type StatusOf = ComponentType<{ tile: ShownTile }>;

const TileCard = memo(function TileCard({
  tile,
  starred,
  Status,
}: {
  tile: ShownTile;
  Status?: StatusOf;
  starred: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const titleId = useId();
  const { title, route, external, hidden } = tile;
  return (
    <li
      data-hidden={hidden || undefined}
      data-prefetch={route}
      className={clsx(
        'relative flex gap-3.5 rounded-xl border bg-card p-4 shadow-xs hover:border-soft/40',
        hidden && 'border-dashed border-soft opacity-60',
      )}
    >
      <TileIcon tile={tile} />
      <div className="flex min-w-0 flex-1 flex-col">
        <h3 id={titleId} className="pe-6 text-sm font-semibold">
          {route ? (
            <Link to={route} className="hover:underline">
              {title}
            </Link>
          ) : (
            title
          )}
        </h3>
        <p className="mt-0.5 flex-1 text-[13px] leading-snug text-soft">{tile.description}</p>
        <div className="mt-3 flex flex-wrap items-center justify-between gap-2">
          <Button
            tone={route ? 'primary' : 'plain'}
            className="h-7! px-2.5! [&_svg]:size-3.5!"
            aria-describedby={titleId}
            onClick={() => launch(tile, navigate)}
          >
            {external ? t('tile.openLink') : t('tile.launch')}
            {external ? (
              <ExternalLink className="rtl:-scale-x-100" />
            ) : (
              route && <ArrowRight className="rtl:-scale-x-100" />
            )}
          </Button>
          {Status && <Status tile={tile} />}
          {hidden ? (
            <Badge>{t('tile.hidden')}</Badge>
          ) : (
            !route && <span className="text-xs text-soft">{t('comingSoon')}</span>
          )}
        </div>
      </div>
      {useFlag('favorites') && route && (
        <IconButton
          label={starred ? t('favorites.remove', { title }) : t('favorites.add', { title })}
          data-echo
          className="absolute end-1.5 top-1.5"
          onClick={() => toggleFavorite({ ...tile, route })}
        >
          <Star className={starred ? 'fill-amber-400 text-amber-500' : undefined} />
        </IconButton>
      )}
    </li>
  );
});

export function TileGrid({ tiles, Status }: { tiles: ShownTile[]; Status?: StatusOf }): ReactNode {
  const favorites = useFavorites();
  return (
    <ul className="grid grid-cols-1 gap-3 @xl:grid-cols-2 @4xl:grid-cols-3">
      {tiles.map((tile) => (
        <TileCard
          key={tile.id}
          tile={tile}
          Status={Status}
          starred={favorites.some(({ demo_route }) => demo_route === tile.route)}
        />
      ))}
    </ul>
  );
}
