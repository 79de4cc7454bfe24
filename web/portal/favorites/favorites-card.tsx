import { Star } from 'lucide-react';
import { Suspense, lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Empty } from '../dashboard/card';
import type { ShownTile } from '../tiles/shown-tiles';
import { FavoriteRow, favoriteItems } from './favorite-row';
import { useFavorites } from './favorites';

const SortableList = lazy(() => import('./sortable-list'));

export function FavoritesCard({ tiles }: { tiles: ShownTile[] }): ReactNode {
  const { t } = useTranslation();
  const favorites = useFavorites();
  const items = favoriteItems(favorites, tiles);
  return (
    <Card icon={Star} title={t('favorites.title')}>
      {items.length === 0 ? (
        <Empty>{t('favorites.none')}</Empty>
      ) : (
        <Suspense
          fallback={
            <ul>
              {items.map((item) => (
                <FavoriteRow key={item.id} item={item} />
              ))}
            </ul>
          }
        >
          <SortableList favorites={favorites} items={items} />
        </Suspense>
      )}
    </Card>
  );
}
