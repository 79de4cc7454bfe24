import path from 'node:path';

export const BROWSER_NAMES = ['chrome', 'edge', 'chromium'] as const;
export type BrowserName = (typeof BROWSER_NAMES)[number];

type Environment = Record<string, string | undefined>;

export function onPath(command: string, platform: NodeJS.Platform, env: Environment): string[] {
  const paths = platform === 'win32' ? path.win32 : path.posix;
  const file = platform === 'win32' && !command.endsWith('.exe') ? `${command}.exe` : command;
  return (env.PATH ?? '')
    .split(paths.delimiter)
    .filter(Boolean)
    .map((folder) => paths.join(folder, file));
}

/** Where each browser's installer puts it, likeliest first. */
export function usualPlaces(
  platform: NodeJS.Platform,
  env: Environment,
): Record<BrowserName, string[]> {
  if (platform === 'darwin') {
    const app = (name: string): string[] =>
      ['', env.HOME].flatMap((home) =>
        home === undefined ? [] : `${home}/Applications/${name}.app/Contents/MacOS/${name}`,
      );
    return { chrome: app('Google Chrome'), edge: app('Microsoft Edge'), chromium: app('Chromium') };
  }
  if (platform === 'win32') {
    const roots = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].filter(
      (root) => root !== undefined,
    );
    const program = (folder: string, file: string): string[] =>
      roots.map((root) => path.win32.join(root, folder, 'Application', file));
    return {
      chrome: program('Google\\Chrome', 'chrome.exe'),
      edge: program('Microsoft\\Edge', 'msedge.exe'),
      chromium: program('Chromium', 'chrome.exe'),
    };
  }
  const commands = (...names: string[]): string[] =>
    names.flatMap((name) => onPath(name, platform, env));
  return {
    chrome: [...commands('google-chrome', 'google-chrome-stable'), '/opt/google/chrome/chrome'],
    edge: [...commands('microsoft-edge', 'microsoft-edge-stable'), '/opt/microsoft/msedge/msedge'],
    chromium: [...commands('chromium', 'chromium-browser'), '/snap/bin/chromium'],
  };
}

export function hasDisplay(platform: NodeJS.Platform, env: Environment): boolean {
  return (
    platform === 'darwin' || platform === 'win32' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)
  );
}
