import type { IconName } from '../core/tile';

export interface Screen {
  /** Under the app's own path. `:name` stands for one segment. */
  path: string;
  title: string;
  /** The file in the app's screens folder, if it is not named after the path. */
  file?: string;
}

export interface App {
  id: string;
  title: string;
  description: string;
  icon: IconName;
  /** The first screen is the app's home. */
  screens: readonly Screen[];
}

export function screenPath(app: App, screen: Screen): string {
  return ['/demo', app.id, screen.path].filter(Boolean).join('/');
}
