import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { findRoute } from '../../../src/catalog/routes';
import { tileAt } from '../../../src/catalog/tile-at';
import { kept, listOf, shaped } from '../../kit/state/kept';

const MOST_RECENT = 5;

export interface RecentDemo {
  route: string;
  title: string;
  icon: string;
  timestamp: number;
}

export const recentDemos = kept(
  'demo',
  'recent_demos',
  listOf(
    shaped<RecentDemo>({ route: 'string', title: 'string', icon: 'string', timestamp: 'number' }),
  ),
);

/** A demo is recent however it was reached: by tile, sidebar, palette or link. */
export function useNoteVisits(): void {
  const { pathname } = useLocation();
  const tile = findRoute(pathname) && tileAt(pathname);
  useEffect(() => {
    if (!tile?.route) return;
    const { route, title, icon } = tile;
    const others = recentDemos.get().filter((demo) => demo.route !== route);
    recentDemos.set(
      [{ route, title, icon, timestamp: Date.now() }, ...others].slice(0, MOST_RECENT),
    );
  }, [tile]);
}
