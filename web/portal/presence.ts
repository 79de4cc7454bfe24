import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { findRoute } from '../../src/catalog/routes';
import { tileAt } from '../../src/catalog/tile-at';
import { useCompany } from '../kit/state/company';
import { useBrandKey } from '../kit/state/company';
import { keepSending, sendOnce } from './socket';

export function noteOpened(demo: string): void {
  sendOnce({ type: 'opened', demo, key: useBrandKey.getState().key.slice(0, 200) });
}

/** Tells the server which page this tab is on, and each demo that it opens. */
export function usePresence(): void {
  const { pathname } = useLocation();
  const [key, branded] = [useBrandKey((state) => state.key), useCompany() !== undefined];
  const demo = findRoute(pathname) && tileAt(pathname)?.id;
  useEffect(
    () =>
      keepSending({ type: 'at', path: pathname.slice(0, 500), key: key.slice(0, 200), branded }),
    [pathname, key, branded],
  );
  useEffect(() => {
    if (demo) noteOpened(demo);
  }, [demo]);
}
