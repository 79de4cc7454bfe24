import { ROUTES, findRoute } from '../catalog/routes';
import { PLACES, placeOf } from '../core/leak';
import { pathOf, webUrl } from '../core/links';
import { didYouMean } from '../core/suggest';
import type { Problem } from './fault';
import type { Setting } from './step';

/** A scenario may go to the portal's own pages, and to origins that the presenter has allowed. */
export function vetAddress(address: string, { allowedOrigins }: Setting): Problem | undefined {
  const url = webUrl(address);
  if (url) {
    if (allowedOrigins.includes(url.origin)) return undefined;
    return {
      message: `${url.origin} is outside the portal.`,
      hint: `Use a portal path such as /secdemo, or pass --allow-origin ${url.origin}`,
    };
  }
  if (placeOf(address) || (address.startsWith('/') && findRoute(address))) return undefined;
  const paths = [...ROUTES.map(({ path }) => path), ...PLACES.map((place) => `personal:${place}`)];
  return {
    message: `The portal has no page "${pathOf(address)}".`,
    hint: didYouMean(pathOf(address), paths, 'See the pages with: demoportal list'),
  };
}
