import { screenPath } from '../../catalog/app';
import { APPS } from '../../catalog/apps';
import { LABS, labPath } from '../../catalog/labs';
import { TILES } from '../../catalog/tiles';
import { VERBS } from '../../scenario/reference';
import { loadScenario, shippedScenarios } from '../../show/scenario-files';
import type { ReportFlags } from '../flags';
import { report, table } from '../output';
import { SHIPPED } from '../scenarios';

interface Listing {
  items: object[];
  rows: string[][];
}

function listing<T extends object>(items: T[], rows: (item: T) => string[][]): Listing {
  return { items, rows: items.flatMap(rows) };
}

const KINDS = {
  apps: () =>
    listing(
      APPS.map((app) => ({
        id: app.id,
        title: app.title,
        description: app.description,
        screens: app.screens.map((screen) => ({
          title: screen.title,
          path: screenPath(app, screen),
        })),
      })),
      ({ id, screens }) =>
        screens.map(({ title, path }, index) => [index === 0 ? id : '', title, path]),
    ),
  labs: () =>
    listing(
      LABS.map(({ id, title, description, defence }) => ({
        id,
        title,
        description,
        defence,
        path: labPath(id),
      })),
      ({ id, title, path }) => [[id, title, path]],
    ),
  tools: () =>
    listing(
      TILES.flatMap(({ id, title, description, group, route }) =>
        group === 'tool-time' && route ? [{ id, title, description, path: route }] : [],
      ),
      ({ id, title, path }) => [[id, title, path]],
    ),
  scenarios: () =>
    listing(
      [...shippedScenarios(SHIPPED)].map(([id, file]) => {
        const { title = id, minutes, scenes = [] } = loadScenario(file, {}).scenario ?? {};
        return { id, title, minutes, scenes: scenes.length, file };
      }),
      ({ id, title, scenes }) => [[id, title, `${scenes} scenes`]],
    ),
  steps: () =>
    listing(
      VERBS.map(({ name, summary, example }) => ({ id: name, summary, example })),
      ({ id, summary, example }) => [
        [id, summary],
        ['', `- ${example}`],
      ],
    ),
} satisfies Record<string, () => Listing>;

export function list(kind: string | undefined, flags: ReportFlags): void {
  const chosen = Object.entries(KINDS)
    .filter(([name]) => name === (kind ?? name))
    .map(([name, make]) => ({ name, ...make() }));
  const sections = chosen.map(
    ({ name, rows }) => `${name}:\n${(table(rows) || 'None yet.').replace(/^/gm, '  ')}`,
  );
  report(
    flags,
    Object.fromEntries(chosen.map(({ name, items }) => [name, items])),
    sections.join('\n\n'),
  );
}
