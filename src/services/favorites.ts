import { randomUUID } from 'node:crypto';
import { UserError } from '../core/errors';
import {
  MOST_FAVORITES,
  inOrder,
  renumbered,
  type Favorite,
  type NewFavorite,
} from '../core/favorite';
import type { StoreData, StoredFavorite } from '../store/schema';
import { change, type Caller } from './change';

export function favoritesOf({ favorites }: StoreData, userId: string): StoredFavorite[] {
  return inOrder(favorites.filter(({ user_id }) => user_id === userId));
}

/** `rewrite` sees this user's rows and no others. */
async function update(
  caller: Caller,
  userId: string,
  action: string,
  detail: unknown,
  rewrite: (own: StoredFavorite[]) => StoredFavorite[],
): Promise<StoredFavorite[]> {
  const data = await change(caller, action, detail, (draft) => {
    const others = draft.favorites.filter(({ user_id }) => user_id !== userId);
    draft.favorites = [...others, ...rewrite(favoritesOf(draft, userId))];
  });
  return favoritesOf(data, userId);
}

/** A route that is a favourite already stays as it is. One whose place is taken goes last. */
export async function addFavorite(
  caller: Caller,
  userId: string,
  given: Omit<NewFavorite, 'display_order'> & Partial<NewFavorite>,
): Promise<Favorite | undefined> {
  const isIt = ({ demo_route }: Favorite): boolean => demo_route === given.demo_route;
  const rows = await update(caller, userId, 'favorites.add', given.demo_route, (own) => {
    if (own.some(isIt)) return own;
    if (own.length >= MOST_FAVORITES)
      throw new UserError(`A user can have ${MOST_FAVORITES} favourites at most.`);
    const last = (own.at(-1)?.display_order ?? -1) + 1;
    const { display_order: asked = last } = given;
    const display_order = own.some((row) => row.display_order === asked) ? last : asked;
    return [...own, { id: randomUUID(), user_id: userId, ...given, display_order }];
  });
  return rows.find(isIt);
}

export async function removeFavorite(caller: Caller, userId: string, route: string): Promise<void> {
  await update(caller, userId, 'favorites.remove', route, (own) =>
    renumbered(own.filter(({ demo_route }) => demo_route !== route)),
  );
}

export async function moveFavorite(
  caller: Caller,
  userId: string,
  id: string,
  display_order: number,
): Promise<Favorite | undefined> {
  const rows = await update(caller, userId, 'favorites.move', { id, display_order }, (own) =>
    own.map((row) => (row.id === id ? { ...row, display_order } : row)),
  );
  return rows.find((row) => row.id === id);
}
