import { ASSESSMENT_PATH } from '../core/assessment';
import { pathOf } from '../core/links';
import { screenPath } from './app';
import { APPS } from './apps';
import { LABS, labPath } from './labs';
import { REDIRECTS } from './redirects';

export interface Route {
  path: string;
  title: string;
}

export const ADMIN_HOME = '/admin/dashboard';

export const ROUTES: readonly Route[] = [
  { path: '/', title: 'Dashboard' },
  { path: '/secdemo', title: 'Attack Labs' },
  { path: ASSESSMENT_PATH, title: 'Browser Assessment' },
  { path: ADMIN_HOME, title: 'Admin Dashboard' },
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

/** The path that an address ends up on. */
export function finalPath(address: string): string {
  const path = pathOf(address);
  return REDIRECTS.get(path) ?? path;
}

export function findRoute(address: string): Route | undefined {
  const segments = finalPath(address).split('/');
  return ROUTES.find(({ path }) => {
    const pattern = path.split('/');
    return (
      pattern.length === segments.length &&
      pattern.every((part, i) => part === segments[i] || (part.startsWith(':') && segments[i]))
    );
  });
}
