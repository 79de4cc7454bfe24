import { inOrder, renumbered, type Favorite, type NewFavorite } from '../../../src/core/favorite';
import { kept, listOf, shaped } from '../../kit/state/kept';
import { callAsUser } from '../../kit/state/session';

const isFavorite = shaped<Favorite>({
  id: 'string',
  demo_route: 'string',
  demo_title: 'string',
  demo_icon: 'string',
  display_order: 'number',
});

export const guestFavorites = kept('demo', 'demo_favorites_guest', (stored) =>
  renumbered(inOrder(listOf(isFavorite)(stored))),
);

/** Where favourites are kept: in this browser for a guest, on the server for a user. */
export interface Shelf {
  add: (favorite: NewFavorite) => Promise<unknown> | void;
  remove: (route: string) => Promise<unknown> | void;
  /** Takes the whole list in its new order. */
  reorder: (favorites: Favorite[]) => Promise<unknown> | void;
}

export const guestShelf: Shelf = {
  add: (favorite) =>
    guestFavorites.set([
      ...guestFavorites.get(),
      { id: `guest:${favorite.demo_route}`, ...favorite },
    ]),
  remove: (route) =>
    guestFavorites.set(
      renumbered(guestFavorites.get().filter(({ demo_route }) => demo_route !== route)),
    ),
  reorder: (favorites) => guestFavorites.set(renumbered(favorites)),
};

export const serverShelf: Shelf = {
  add: (body) => callAsUser('/favorites', { body }),
  remove: (demo_route) =>
    callAsUser(`/favorites?${new URLSearchParams({ demo_route })}`, { method: 'DELETE' }),
  async reorder(favorites) {
    for (const [display_order, { id }] of favorites.entries())
      await callAsUser(`/favorites/${id}`, { method: 'PATCH', body: { display_order } });
  },
};
