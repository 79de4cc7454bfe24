export interface Favorite {
  id: string;
  demo_route: string;
  demo_title: string;
  demo_icon: string;
  display_order: number;
}
export type NewFavorite = Omit<Favorite, 'id'>;

export const MOST_FAVORITES = 500;

export function inOrder<T extends Favorite>(favorites: readonly T[]): T[] {
  return favorites.toSorted((a, b) => a.display_order - b.display_order);
}

/** A new favourite takes the count as its place, which is the last only if there are no gaps. */
export function renumbered<T extends Favorite>(favorites: readonly T[]): T[] {
  return favorites.map((favorite, display_order) => ({ ...favorite, display_order }));
}
