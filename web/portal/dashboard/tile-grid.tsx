import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { toast } from 'sonner';
import { TILES } from '../../../src/catalog/tiles';
import { DEFAULT_TILE_SETTINGS, arrange, type ArrangedTile } from '../../../src/core/tile';
import { Button } from '../../kit/ui/button';
import { ICONS } from '../icons';
import { useTileSettings } from '../settings';

/** Undefined while the settings load, so that a hidden tile never flashes by. */
export function useShownTiles(): ArrangedTile[] | undefined {
  const { data, isError } = useTileSettings();
  const settings = isError ? DEFAULT_TILE_SETTINGS : data;
  return (
    settings && arrange(TILES, settings).filter(({ hidden }) => !hidden || settings.show_all_tiles)
  );
}

function TileCard({ tile }: { tile: ArrangedTile }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { title, route } = tile;
  const Icon = ICONS[tile.icon];
  const launch = (): void => {
    if (route) void navigate(route);
    else toast(t('comingSoon'), { description: t('beingPrepared', { title }) });
  };
  return (
    <li
      data-hidden={tile.hidden || undefined}
      className={clsx(
        'flex gap-3.5 rounded-xl border bg-card p-4 shadow-xs',
        tile.hidden && 'border-dashed border-soft opacity-60',
      )}
    >
      <span
        className={clsx(
          'grid size-10 shrink-0 place-items-center rounded-lg',
          route ? 'bg-accent/12 text-accent' : 'bg-well text-soft',
        )}
      >
        {Icon && <Icon className="size-5" strokeWidth={1.75} />}
      </span>
      <div className="flex min-w-0 flex-1 flex-col">
        <h3 className="text-sm font-semibold">
          {route ? (
            <Link to={route} className="hover:underline">
              {title}
            </Link>
          ) : (
            title
          )}
        </h3>
        <p className="mt-0.5 flex-1 text-[13px] leading-snug text-soft">
          <bdi>{tile.description}</bdi>
        </p>
        <div className="mt-3 flex items-center justify-between gap-2">
          <Button tone={route ? 'primary' : 'plain'} onClick={launch}>
            {t('launch')}
          </Button>
          {!route && <span className="text-xs text-soft">{t('comingSoon')}</span>}
        </div>
      </div>
    </li>
  );
}

export function TileGrid({ tiles }: { tiles: ArrangedTile[] }): ReactNode {
  return (
    <ul className="grid gap-3 md:grid-cols-2 lg:grid-cols-3">
      {tiles.map((tile) => (
        <TileCard key={tile.id} tile={tile} />
      ))}
    </ul>
  );
}
