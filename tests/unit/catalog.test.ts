import { expect, test } from 'vitest';
import { GROUPS } from '../../src/catalog/groups';
import { REDIRECTS } from '../../src/catalog/redirects';
import { ROUTES } from '../../src/catalog/routes';
import { TILES } from '../../src/catalog/tiles';
import { ICONS } from '../../web/portal/icons';
import { pathOf } from '../../src/core/links';

test('a title or an id names one tile', () => {
  const names = TILES.flatMap(({ id, title }) => [...new Set([id, title.toLowerCase()])]);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('every screen has a title of its own', () => {
  const titles = ROUTES.map(({ title }) => title);
  expect(titles.filter((title, index) => titles.indexOf(title) !== index)).toEqual([]);
});

test('every tile has an icon, and every group a tile', () => {
  expect(TILES.filter(({ icon }) => !ICONS[icon])).toEqual([]);
  expect(GROUPS.filter(({ id }) => !TILES.some(({ group }) => group === id))).toEqual([]);
});

test('every tile and every redirect leads to a route', () => {
  const paths = ROUTES.map(({ path }) => path);
  expect(TILES.filter(({ route }) => !route || !paths.includes(pathOf(route)))).toEqual([]);
  expect([...REDIRECTS.values()].filter((to) => !paths.includes(to))).toEqual([]);
});

test('no redirect hides a route, or leads to another redirect', () => {
  const ends = [...ROUTES.map(({ path }) => path), ...REDIRECTS.values()];
  expect(ends.filter((path) => REDIRECTS.has(path))).toEqual([]);
});
