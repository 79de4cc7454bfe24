import { ASSESSMENT_PATH } from '../core/assessment';
import { pathOf } from '../core/links';
import { ADMIN_PAGES, adminPath } from './admin-pages';
import { screenPath } from './app';
import { APPS } from './apps';
import { LABS, labPath } from './labs';
import { REDIRECTS } from './redirects';
import { TOOLS } from './tools';

export interface Route {
  path: string;
  title: string;
}

export const ADMIN_HOME = adminPath('dashboard');

export const ROUTES: readonly Route[] = [
  { path: '/', title: 'Dashboard' },
  { path: '/secdemo', title: 'Attack Labs' },
  { path: ASSESSMENT_PATH, title: 'Browser Assessment' },
  ...ADMIN_PAGES.map(({ id, title }) => ({ path: adminPath(id), title })),
  ...TOOLS.flatMap(({ route, title }) => (route ? { path: route, title } : [])),
  ...APPS.flatMap((app) =>
    app.screens.map((screen) => ({
      path: screenPath(app, screen),
      title: `${app.title}: ${screen.title}`,
    })),
  ),
  ...LABS.map((lab) => ({ path: labPath(lab.id), title: lab.title })),
];

/** The routes that can be opened as they stand, with no id to fill in. */
export const FIXED_ROUTES = ROUTES.filter(({ path }) => !path.includes(':'));

const BY_PATH = new Map(FIXED_ROUTES.map((route) => [route.path, route]));
const WITH_IDS = ROUTES.filter(({ path }) => !BY_PATH.has(path));

/** The path that an address ends up on. */
export function finalPath(address: string): string {
  const path = pathOf(address);
  return REDIRECTS.get(path) ?? path;
}

export function findRoute(address: string): Route | undefined {
  const final = finalPath(address);
  const segments = final.split('/');
  return (
    BY_PATH.get(final) ??
    WITH_IDS.find(({ path }) => {
      const pattern = path.split('/');
      return (
        pattern.length === segments.length &&
        pattern.every((part, i) => part === segments[i] || (part.startsWith(':') && segments[i]))
      );
    })
  );
}
