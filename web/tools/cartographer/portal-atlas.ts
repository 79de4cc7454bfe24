import { screenPath } from '../../../src/catalog/app';
import { APPS } from '../../../src/catalog/apps';
import { GROUPS } from '../../../src/catalog/groups';
import { TILES } from '../../../src/catalog/tiles';
import { count } from '../../../src/core/text';
import type { Tile } from '../../../src/core/tile';
import { atlasOf, type Place } from './atlas';

function placesOf({ id, title, description, group, route }: Tile, hue: number): Place[] {
  const app = APPS.find((each) => group === 'demo-time' && each.id === id);
  const kind = app ? 'app' : group === 'tool-time' ? 'tool' : 'lab';
  const line = route ? (app ? count(app.screens.length, 'screen') : route) : 'Coming soon';
  return [
    { id: `tile ${id}`, parent: group, title, line, words: description, kind, hue, route },
    ...(app?.screens.map((screen): Place => {
      const path = screenPath(app, screen);
      return {
        id: path,
        parent: `tile ${id}`,
        title: screen.title,
        line: path,
        words: path,
        kind: 'screen',
        hue,
        route: path.includes(':') ? undefined : path,
      };
    }) ?? []),
  ];
}

export const PORTAL = atlasOf([
  {
    id: 'portal',
    title: 'The portal',
    line: count(TILES.length, 'tile'),
    kind: 'portal',
    hue: 270,
    route: '/',
  },
  ...GROUPS.flatMap(({ id, title, description }, index): Place[] => {
    const [tiles, hue] = [
      TILES.filter(({ group }) => group === id),
      (255 + (index * 360) / GROUPS.length) % 360,
    ];
    return [
      {
        id,
        parent: 'portal',
        title,
        line: count(tiles.length, 'tile'),
        words: description,
        kind: 'group',
        hue,
      },
      ...tiles.flatMap((tile) => placesOf(tile, hue)),
    ];
  }),
]);
