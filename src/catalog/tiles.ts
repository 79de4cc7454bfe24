import type { Tile } from '../core/tile';
import { screenPath } from './app';
import { APPS } from './apps';
import { LABS, labPath } from './labs';
import { TOOLS } from './tools';

/** A connector's pages would open in a new tab, and so do the toy ones that stand in for them. */
const CAMPAIGN: Tile = {
  id: 'phishing-campaign',
  title: 'Phishing Campaign Admin',
  description: 'Sent, opened and clicked counts of a toy campaign.',
  icon: 'mail',
  group: 'phishing-simulation',
  route: `${labPath('phishing')}?view=campaign`,
  external: true,
};

export const TILES: readonly Tile[] = [
  ...APPS.map((app): Tile => {
    const { id, title, description, icon, screens } = app;
    const route = screens[0] && screenPath(app, screens[0]);
    return { id, title, description, icon, group: 'demo-time', route };
  }),
  CAMPAIGN,
  ...LABS.map(({ id, title, description, icon, group }) => ({
    id,
    title,
    description,
    icon,
    group,
    route: labPath(id),
    external: group === CAMPAIGN.group,
  })),
  ...TOOLS,
];
