import type { TFunction } from 'i18next';
import { screenPath } from '../../../src/catalog/app';
import { APPS } from '../../../src/catalog/apps';
import { LISTED_THEMES } from '../../../src/catalog/looks';
import { findRoute } from '../../../src/catalog/routes';
import { fold } from '../../../src/core/text';
import type { Tile } from '../../../src/core/tile';
import { setLooks } from '../looks';
import { panelOpen } from '../simulator/simulator';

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

/** These come first. One whose page is not built yet is left out. */
const LEADING = [
  ['Home', 'Navigation', '/', 'dashboard start', 'map'],
  ['Intranet', 'Intranet', '/demo/intranet', 'company', 'building'],
  ['Employee Directory', 'Intranet', '/demo/intranet/employees', 'people staff', 'building'],
  ['Email', 'Intranet', '/demo/intranet/email', 'mail inbox', 'mail'],
  ['Chat', 'Intranet', '/demo/intranet/chat', 'messages', 'message'],
  ['HR Policies', 'Intranet', '/demo/intranet/hr-policies', 'handbook', 'checklist'],
  ['Call Center Dashboard', 'Call Center', '/demo/call-center', 'support', 'headset'],
  ['Knowledge Base', 'Call Center', '/demo/call-center/kb', 'help articles', 'life-buoy'],
  ['Security Demo', 'Demo', '/secdemo', 'attack labs', 'flask'],
] as const;

/** Only for the tiles that are given, so that a hidden one is hidden here too. */
export function commandsFor(tiles: readonly Tile[], t: TFunction): Command[] {
  const isHiddenApp = (path: string): boolean =>
    APPS.some(({ id }) => path.startsWith(`/demo/${id}`) && !tiles.some((tile) => tile.id === id));
  const leading = LEADING.filter(([, , path]) => findRoute(path) && !isHiddenApp(path)).map(
    ([label, category, action, keywords, icon]): Command => ({
      id: `go ${action}`,
      label,
      category,
      action,
      keywords,
      icon,
    }),
  );
  const ofTiles = tiles.flatMap(({ id, title, description, icon, route, group }): Command[] => {
    const app = APPS.find((each) => each.id === id);
    if (!app)
      return route
        ? [
            {
              id,
              label: title,
              description,
              category: group === 'tool-time' ? t('tools') : t('labs'),
              icon,
              keywords: id,
              action: route,
            },
          ]
        : [];
    return app.screens
      .filter(({ path }) => !path.includes(':'))
      .map((screen) => ({
        id: screenPath(app, screen),
        label: screen.title,
        category: title,
        icon,
        keywords: id,
        action: screenPath(app, screen),
      }));
  });
  const themes = LISTED_THEMES.map(({ id, name }): Command => ({
    id: `theme ${id}`,
    label: name,
    category: t('themes'),
    icon: 'image',
    keywords: 'theme',
    action: () => setLooks({ theme: id }),
  }));
  const simulator: Command = {
    id: 'simulator',
    label: t('simulator'),
    category: 'Demo',
    icon: 'sliders',
    keywords: 'panel protections',
    action: () => panelOpen.set(true),
  };
  return [...leading, simulator, ...ofTiles, ...themes];
}

export function matching(commands: Command[], query: string): Command[] {
  const wanted = fold(query);
  return commands.filter(({ label, description = '', keywords, category }) =>
    [label, description, keywords, category].some((text) => fold(text).includes(wanted)),
  );
}
