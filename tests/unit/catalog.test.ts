import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GROUPS } from '../../src/catalog/groups';
import { LABS } from '../../src/catalog/labs';
import { REDIRECTS, ROUTES } from '../../src/catalog/routes';
import { TILES } from '../../src/catalog/tiles';
import { ICONS } from '../../web/portal/icons';
import { ROOT } from '../support/cli';

test('a title or an id names one tile', () => {
  const names = TILES.flatMap(({ id, title }) => [...new Set([id, title.toLowerCase()])]);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('every tile has an icon, and every group a tile', () => {
  expect(TILES.filter(({ icon }) => !ICONS[icon])).toEqual([]);
  expect(GROUPS.filter(({ id }) => !TILES.some(({ group }) => group === id))).toEqual([]);
});

test('tiles and redirects lead to routes', () => {
  const paths = ROUTES.map(({ path }) => path);
  expect(
    [...TILES.flatMap(({ route }) => route ?? []), ...REDIRECTS.values()].filter(
      (to) => !paths.includes(to),
    ),
  ).toEqual([]);
});

test.each(LABS)('$id has its server and its lesson', ({ id }) => {
  expect(
    ['server.ts', 'lesson.ts'].filter((file) => !existsSync(`${ROOT}/src/labs/${id}/${file}`)),
  ).toEqual([]);
});
