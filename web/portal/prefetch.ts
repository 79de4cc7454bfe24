import { matchRoutes, type DataRouteObject, type DataRouter } from 'react-router';
import { finalPath } from '../../src/catalog/routes';

function loadFonts(): void {
  for (const font of document.fonts) font.load().catch(() => undefined);
}

/**
 * The router draws its loading state for any route that is still `lazy`, even one whose code is here.
 * It has no call to load a route ahead, so this settles the route in place, as a navigation would.
 */
async function load(router: DataRouter, route: DataRouteObject): Promise<void> {
  if (typeof route.lazy !== 'function') return;
  const page = await route.lazy();
  // A navigation under way may be settling the same route.
  if (router.state.navigation.state === 'idle') Object.assign(route, page, { lazy: undefined });
  loadFonts();
}

/** A show asks for its next pages at every scene, and a pointer crosses one link many times. */
const asked = new Set<string>();

export function prefetch(router: DataRouter, address: string): void {
  if (asked.has(address)) return;
  asked.add(address);
  for (const { route } of matchRoutes(router.routes, finalPath(address)) ?? [])
    load(router, route).catch(() => undefined);
}

/** For every link to a page, and for anything that names one in `data-prefetch`. */
export function prefetchOnHover(router: DataRouter): void {
  function onNear({ target }: Event): void {
    const near = target instanceof Element ? target.closest('a[href^="/"],[data-prefetch]') : null;
    const address = near?.getAttribute('href') ?? near?.getAttribute('data-prefetch');
    if (address) prefetch(router, address);
  }
  document.addEventListener('pointerover', onNear);
  document.addEventListener('focusin', onNear);
}
