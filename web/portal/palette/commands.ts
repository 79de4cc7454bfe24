import type { TFunction } from 'i18next';
import { screenPath } from '../../../src/catalog/app';
import { APPS } from '../../../src/catalog/apps';
import { LISTED_THEMES } from '../../../src/catalog/looks';
import { tileAt } from '../../../src/catalog/tile-at';
import { fold } from '../../../src/core/text';
import { setLooks } from '../looks';
import { flagIsOn } from '../portal-state';
import { panelOpen } from '../simulator/simulator';
import type { ShownTile } from '../tiles/shown-tiles';

export interface Command {
  id: string;
  label: string;
  category: string;
  icon: string;
  description?: string;
  keywords: string;
  /** A path to go to, or something to do. */
  action: string | (() => void);
}

const LEADING = [
  ['home', 'navigation', '/', 'home dashboard start', 'map'],
  ['intranet', 'intranet', '/demo/intranet', 'company', 'building'],
  ['employees', 'intranet', '/demo/intranet/employees', 'people staff', 'building'],
  ['email', 'intranet', '/demo/intranet/email', 'mail inbox', 'mail'],
  ['chat', 'intranet', '/demo/intranet/chat', 'messages', 'message'],
  ['hrPolicies', 'intranet', '/demo/intranet/hr-policies', 'handbook', 'checklist'],
  ['callCenterDashboard', 'callCenter', '/demo/call-center', 'support', 'headset'],
  ['knowledgeBase', 'callCenter', '/demo/call-center/kb', 'help articles', 'life-buoy'],
  ['securityDemo', 'demo', '/secdemo', 'attack labs', 'flask'],
] as const;

function leadingCommands(tiles: readonly ShownTile[], t: TFunction): Command[] {
  return LEADING.flatMap(([label, category, path, keywords, icon]) => {
    const owner = tileAt(path);
    if (owner && !tiles.some(({ id }) => id === owner.id)) return [];
    return [
      {
        id: `go ${path}`,
        label: t(`palette.${label}`),
        category: t(`palette.${category}`),
        action: path,
        keywords,
        icon,
      },
    ];
  });
}

function commandsOf(
  { id, name, title, description, icon, route, group }: ShownTile,
  t: TFunction,
): Command[] {
  const keywords = `${id} ${name}`;
  const app = APPS.find((each) => each.id === id);
  if (app)
    return app.screens
      .filter(({ path }) => !path.includes(':'))
      .map((screen) => ({
        id: screenPath(app, screen),
        label: screen.title,
        category: title,
        icon,
        keywords,
        action: screenPath(app, screen),
      }));
  const category = group === 'tool-time' ? t('palette.tools') : t('labs.title');
  return route ? [{ id, label: title, description, category, icon, keywords, action: route }] : [];
}

/** Only for the tiles that are given, so that a hidden one is hidden here too. */
export function commandsFor(tiles: readonly ShownTile[], t: TFunction): Command[] {
  const simulator: Command = {
    id: 'simulator',
    label: t('simulator.title'),
    category: t('palette.demo'),
    icon: 'sliders',
    keywords: 'panel protections',
    action: () => panelOpen.set(true),
  };
  const themes = LISTED_THEMES.map(({ id, name }): Command => ({
    id: `theme ${id}`,
    label: name,
    category: t('palette.themes'),
    icon: 'image',
    keywords: 'theme',
    action: () => setLooks({ theme: id }),
  }));
  return [
    ...leadingCommands(tiles, t),
    ...(flagIsOn('simulator') ? [simulator] : []),
    ...tiles.flatMap((tile) => commandsOf(tile, t)),
    ...(flagIsOn('themes') ? themes : []),
  ];
}

export function matching(commands: Command[], query: string): Command[] {
  const wanted = fold(query);
  return commands.filter(({ label, description = '', keywords, category }) =>
    [label, description, keywords, category].some((text) => fold(text).includes(wanted)),
  );
}
