import { useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { toast } from 'sonner';
import { renumbered, type Favorite } from '../../../src/core/favorite';
import { callAsUser, session } from '../../kit/state/session';
import { queryClient } from '../settings';
import type { ShownTile } from '../tiles/shown-tiles';
import { guestFavorites, guestShelf, serverShelf, type Shelf } from './shelves';

const NONE: Favorite[] = [];
const keyOf = (userId?: string): unknown[] => ['favorites', userId];
const ownKey = (): unknown[] => keyOf(session.get()?.user.id);
const complain = (description: string): void =>
  void toast.error(t('error'), { id: description, description });

async function load(): Promise<Favorite[]> {
  try {
    return await callAsUser<Favorite[]>('/favorites');
  } catch (error) {
    // If the sign-in has just ended, the guest's favourites take their place.
    if (session.get()) complain(t('favorites.loadFailed'));
    throw error;
  }
}

export function useFavorites(): Favorite[] {
  const [user, guests] = [session.use()?.user, guestFavorites.use()];
  const { data = NONE } = useQuery({
    queryKey: keyOf(user?.id),
    queryFn: load,
    enabled: Boolean(user),
    staleTime: 30_000,
    retry: false,
  });
  return user ? data : guests;
}

let turn = Promise.resolve();

/** Changes take turns, and each sees the list that the one before it left. */
function change(act: (shelf: Shelf, favorites: Favorite[]) => Promise<void>): void {
  turn = turn.then(async () => {
    if (!session.get()) return act(guestShelf, guestFavorites.get());
    await act(serverShelf, queryClient.getQueryData<Favorite[]>(ownKey()) ?? []);
    await queryClient.invalidateQueries({ queryKey: ownKey(), refetchType: 'all' });
  });
}

async function remove(shelf: Shelf, route: string): Promise<void> {
  try {
    await shelf.remove(route);
    toast(t('favorites.removed'));
  } catch {
    complain(t('favorites.removeFailed'));
  }
}

export function removeFavorite(route: string): void {
  change((shelf) => remove(shelf, route));
}

export function toggleFavorite({ route, name, title, icon }: ShownTile & { route: string }): void {
  change(async (shelf, favorites) => {
    if (favorites.some(({ demo_route }) => demo_route === route)) return remove(shelf, route);
    try {
      await shelf.add({
        demo_route: route,
        demo_title: name,
        demo_icon: icon,
        display_order: favorites.length,
      });
      toast.success(t('favorites.added'), { description: title });
    } catch {
      complain(t('favorites.addFailed'));
    }
  });
}

export function reorderFavorites(favorites: Favorite[]): void {
  const [key, before] = [ownKey(), queryClient.getQueryData(ownKey())];
  // The dropped row stays where it was put while the server is told.
  if (session.get()) queryClient.setQueryData(key, renumbered(favorites));
  change(async (shelf) => {
    try {
      await shelf.reorder(favorites);
    } catch {
      queryClient.setQueryData(key, before);
      complain(t('favorites.reorderFailed'));
    }
  });
}
