import type { Favorite } from '../../src/core/favorite';
import type { Looks } from '../../src/core/stage';
import { replaceVisitor, useVisitor, type VisitorState } from '../kit/state/visitor';
import { recentDemos, type RecentDemo } from './dashboard/recent';
import { guestFavorites } from './favorites/shelves';
import { forgetLooks, setLooks, useLooks } from './looks';
import { setSidebar, useSidebar } from './sidebar/sidebar-state';

/** The visitor's state, with the few things that live under storage keys of their own. */
interface Saved {
  state: VisitorState;
  looks: Looks;
  recent: RecentDemo[];
  favorites: Favorite[];
  sidebar: boolean;
}

export function saveVisitor(): string {
  return JSON.stringify({
    state: useVisitor.getState(),
    looks: useLooks.getState(),
    recent: recentDemos.get(),
    favorites: guestFavorites.get(),
    sidebar: useSidebar.getState().expanded,
  } satisfies Saved);
}

/** With nothing saved, a first visit. Favourites are the visitor's own, and outlast that. */
export function restoreVisitor(text: string | undefined): void {
  const saved = text === undefined ? undefined : (JSON.parse(text) as Saved);
  replaceVisitor(saved?.state);
  recentDemos.set(saved?.recent ?? []);
  setSidebar(saved?.sidebar ?? true);
  if (!saved) return forgetLooks();
  setLooks(saved.looks);
  guestFavorites.set(saved.favorites);
}
