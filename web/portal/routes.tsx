import { createElement, type ComponentType } from 'react';
import { replace, type LoaderFunctionArgs, type RouteObject } from 'react-router';
import { ADMIN_PAGES, adminPath } from '../../src/catalog/admin-pages';
import { screenPath, type App } from '../../src/catalog/app';
import { APPS } from '../../src/catalog/apps';
import { LABS, labPath } from '../../src/catalog/labs';
import { REDIRECTS } from '../../src/catalog/redirects';
import { TOOLS } from '../../src/catalog/tools';
import { ASSESSMENT_PATH } from '../../src/core/assessment';
import { pathOf } from '../../src/core/links';
import { Dashboard } from './dashboard/dashboard';
import { AppFrame } from './frame/app-frame';
import { ErrorPage, Loading, NotFound } from './frame/status-pages';
import { PortalFrame } from './frame/portal-frame';
import { Root } from './frame/root';
import type { Teaching } from './labs/lab-viewer';

/** Each app is one chunk, so moving between its screens fetches nothing. */
const APP_CHUNKS = import.meta.glob<Record<string, ComponentType>>('../apps/*/index.ts', {
  import: 'default',
});
const TOOL_PAGES = import.meta.glob<ComponentType>('../tools/*/page.tsx', { import: 'default' });
const LESSONS = import.meta.glob<Teaching>('../../src/labs/*/lesson.ts');

function fromGlob<T>(files: Record<string, T>, file: string): T {
  if (!files[file]) throw new Error(`The catalog names ${file}, which does not exist.`);
  return files[file];
}

function pageFrom(load: () => Promise<{ default: ComponentType }>): RouteObject['lazy'] {
  return async () => ({ element: createElement((await load()).default) });
}

function appRoute(app: App): RouteObject {
  const page = (file: string) => async () => {
    const [files] = await Promise.all([
      fromGlob(APP_CHUNKS, `../apps/${app.id}/index.ts`)(),
      import('./features').then(({ readyForApps }) => readyForApps()),
    ]);
    return { element: createElement(fromGlob(files, `./${file}.tsx`)) };
  };
  return {
    lazy: page('shell'),
    children: app.screens.map((screen) => ({
      path: screenPath(app, screen),
      lazy: page(`screens/${screen.file ?? screen.path}`),
    })),
  };
}

const adminPage = (file: string) => async () => ({
  element: createElement(
    fromGlob((await import('../admin')).default, `./${file}.tsx`) as ComponentType,
  ),
});

const toolRoutes: RouteObject[] = TOOLS.filter(({ route }) => route).map((tool) => ({
  path: tool.route,
  async lazy() {
    const [{ ToolPage }, Tool] = await Promise.all([
      import('./tool-page'),
      fromGlob(TOOL_PAGES, `../tools/${tool.id}/page.tsx`)(),
    ]);
    return {
      element: (
        <ToolPage tool={tool}>
          <Tool />
        </ToolPage>
      ),
    };
  },
}));

const labRoutes: RouteObject[] = LABS.map((lab) => ({
  path: labPath(lab.id),
  async lazy() {
    const [{ LabViewer }, { lesson, source }] = await Promise.all([
      import('./labs/lab-viewer'),
      fromGlob(LESSONS, `../../src/labs/${lab.id}/lesson.ts`)(),
    ]);
    return { element: <LabViewer key={lab.id} lab={lab} lesson={lesson} source={source} /> };
  },
}));

/** One lookup, since a route for each alias would slow every match. */
function followAlias({ request, url: { hash } }: LoaderFunctionArgs): Response | null {
  // The request has the query as it was written, but no fragment.
  const { pathname, search } = new URL(request.url);
  const to = REDIRECTS.get(pathOf(pathname));
  return to ? replace(to + search + hash) : null;
}

export const routes: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: ErrorPage,
    HydrateFallback: Loading,
    children: [
      {
        Component: PortalFrame,
        children: [
          { path: '/', Component: Dashboard },
          { path: '/secdemo', lazy: pageFrom(() => import('./labs/lab-list')) },
          {
            lazy: adminPage('layout'),
            children: ADMIN_PAGES.map(({ id }) => ({
              path: adminPath(id),
              lazy: adminPage(`pages/${id}`),
            })),
          },
          ...toolRoutes,
          { path: ASSESSMENT_PATH, lazy: pageFrom(() => import('./assessment/assessment-page')) },
          ...labRoutes,
          { path: '*', loader: followAlias, Component: NotFound },
        ],
      },
      {
        Component: AppFrame,
        children: APPS.map(appRoute),
      },
    ],
  },
];
