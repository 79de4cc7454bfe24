import { matchRoutes, type RouteObject } from 'react-router';
import { finalPath } from '../../src/catalog/routes';

function loadFonts(): void {
  for (const font of document.fonts) font.load().catch(() => undefined);
}

/** A show asks for its next pages at every scene, and a pointer crosses one link many times. */
const asked = new Set<string>();

export function prefetch(routes: RouteObject[], address: string): void {
  if (asked.has(address)) return;
  asked.add(address);
  for (const { route } of matchRoutes(routes, finalPath(address)) ?? []) {
    if (typeof route.lazy === 'function') route.lazy().then(loadFonts, () => undefined);
  }
}

/** For every link to a page, and for anything that names one in `data-prefetch`. */
export function prefetchOnHover(routes: RouteObject[]): void {
  function onNear({ target }: Event): void {
    const near = target instanceof Element ? target.closest('a[href^="/"],[data-prefetch]') : null;
    const address = near?.getAttribute('href') ?? near?.getAttribute('data-prefetch');
    if (address) prefetch(routes, address);
  }
  document.addEventListener('pointerover', onNear);
  document.addEventListener('focusin', onNear);
}
