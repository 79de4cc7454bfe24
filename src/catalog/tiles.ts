import type { Tile } from '../core/tile';
import { screenPath } from './app';
import { APPS } from './apps';
import { LABS, labPath } from './labs';
import { PLANNED } from './planned';

export const TILES: readonly Tile[] = [
  ...APPS.map((app): Tile => {
    const { id, title, description, icon, screens } = app;
    const route = screens[0] && screenPath(app, screens[0]);
    return { id, title, description, icon, group: 'demo-time', route };
  }),
  ...LABS.map(({ id, title, description, icon, group }) => ({
    id,
    title,
    description,
    icon,
    group,
    route: labPath(id),
  })),
  ...PLANNED,
];
