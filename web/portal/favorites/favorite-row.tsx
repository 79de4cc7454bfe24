import clsx from 'clsx';
import { X } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { findRoute } from '../../../src/catalog/routes';
import { tileAt } from '../../../src/catalog/tile-at';
import type { Favorite } from '../../../src/core/favorite';
import type { Tile } from '../../../src/core/tile';
import { IconButton } from '../../kit/ui/button';
import { ROW } from '../dashboard/card';
import { ICONS } from '../icons';
import { TileIcon } from '../tiles/tile-icon';
import { removeFavorite } from './favorites';

export interface FavoriteItem {
  id: string;
  route: string;
  title: string;
  tile: Pick<Tile, 'id' | 'icon'>;
}

/** Leaves out the favourites of hidden tiles, and any that lead nowhere on this portal. */
export function favoriteItems(favorites: Favorite[], shown: Tile[]): FavoriteItem[] {
  return favorites.flatMap(({ id, demo_route: route, demo_title, demo_icon }) => {
    const owner = tileAt(route);
    const tile = shown.find((each) => each.id === owner?.id);
    if (owner ? !tile : !findRoute(route)) return [];
    return [
      {
        id,
        route,
        title: tile?.route === route ? tile.title : demo_title,
        tile: tile ?? { id, icon: Object.hasOwn(ICONS, demo_icon) ? demo_icon : '' },
      },
    ];
  });
}

export function FavoriteRow({
  item,
  children,
  className,
  ...row
}: ComponentProps<'li'> & { item: FavoriteItem }): ReactNode {
  const { t } = useTranslation();
  return (
    <li className={clsx(ROW, 'relative gap-0! pe-0! hover:bg-well', className)} {...row}>
      <Link
        to={item.route}
        draggable={false}
        className="flex min-w-0 flex-1 items-center gap-2.5 self-stretch rounded-md font-medium"
      >
        <TileIcon tile={item.tile} small />
        <span className="truncate">{item.title}</span>
      </Link>
      {children}
      <IconButton
        label={t('favorites.remove', { title: item.title })}
        onClick={() => removeFavorite(item.route)}
      >
        <X className="size-3.5!" />
      </IconButton>
    </li>
  );
}
