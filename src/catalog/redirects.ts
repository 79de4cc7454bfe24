import { APPS } from './apps';
import { labPath } from './labs';
import { TILES } from './tiles';

/** The apps whose bare path leads to a dashboard. The others are at home on it. */
const WITH_DASHBOARD = [
  'crm',
  'finance',
  'pharma',
  'healthcare',
  'insurance',
  'lms',
  'ecommerce',
  'legal',
];

/** Trades that have no app of their own, and the screen that suits each. */
const TRADES = {
  cmmc: '/demo/manufacturing/capabilities',
  dod: '/demo/manufacturing',
  investment: '/demo/finance/portfolio',
  accounting: '/demo/legal/billing',
  telecom: '/demo/call-center',
};

type Redirect = readonly [from: string, to: string];

const allTo = (to: string, ...paths: string[]): Redirect[] =>
  paths.filter((from) => from !== to).map((from) => [from, to]);
const demoAliases = (name: string): string[] => [`/demo/demo-${name}`, `/demo-${name}`];

/** The campaign's tile is a view of the phishing lab, and no lab itself. */
const labIds = TILES.filter(
  ({ id, group }) => !['demo-time', 'tool-time'].includes(group) && id !== 'phishing-campaign',
).map(({ id }) => id);

/** Older and shorter addresses, and where each leads. */
export const REDIRECTS: ReadonlyMap<string, string> = new Map([
  ...labIds.flatMap((id) => allTo(labPath(id), `/${id}`, `/demo/${id}`)),
  ...APPS.flatMap(({ id }) =>
    allTo(
      WITH_DASHBOARD.includes(id) ? `/demo/${id}/dashboard` : `/demo/${id}`,
      `/demo/${id}`,
      ...demoAliases(id),
    ),
  ),
  ...Object.entries(TRADES).flatMap(([name, to]) => allTo(to, ...demoAliases(name))),
  ...['browser-tools', 'netlog', 'harviewer', 'url-lookup'].flatMap((id) =>
    allTo(`/tools/${id}`, `/demo/${id}`),
  ),
  ['/demo/lbi', labPath('lbi-demo')],
  ['/demo/devtools', '/tools/browser-tools'],
  ['/tools/performance-test', '/tools/digexp'],
  ['/medications', '/demo/healthcare/medications'],
  ['/admin', '/admin/dashboard'],
]);
