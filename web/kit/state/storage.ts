import { TAB_STAGE_FRAGMENT } from '../../../src/core/control';

/** `demo` is local storage, for what a show resets, except in a tab that is apart. */
export type Area = 'localStorage' | 'sessionStorage' | 'demo';

export const VISITOR_KEY = 'demoportal_visitor';
const APART = 'demoportal_apart';

/** A stage that a page opened, or a recording. It starts as a first visit, and leaves the visitor's own data alone. */
export const isApart =
  location.hash === '#apart' ||
  location.hash.startsWith(TAB_STAGE_FRAGMENT) ||
  readStored('sessionStorage', APART) !== undefined;
if (location.hash === '#apart') {
  history.replaceState(null, '', location.pathname + location.search);
  // A tab inherits its opener's searches and open panels.
  writeStored('sessionStorage', VISITOR_KEY, undefined);
}
if (isApart) writeStored('sessionStorage', APART, 'true');

function placeOf(area: Area, key: string): [Storage, string] {
  if (area !== 'demo') return [window[area], key];
  return isApart ? [sessionStorage, `${APART} ${key}`] : [localStorage, key];
}

/** Storage can be forbidden or full. That is logged and treated as empty. */
export function readStored(area: Area, key: string): string | undefined {
  try {
    const [storage, name] = placeOf(area, key);
    return storage.getItem(name) ?? undefined;
  } catch (error) {
    console.warn(`Could not read ${key}`, error);
    return undefined;
  }
}

export function writeStored(area: Area, key: string, value: string | undefined): void {
  try {
    const [storage, name] = placeOf(area, key);
    if (value === undefined) storage.removeItem(name);
    else storage.setItem(name, value);
  } catch (error) {
    console.warn(`Could not store ${key}`, error);
  }
}

export function readStoredJson(area: Area, key: string): unknown {
  try {
    return JSON.parse(readStored(area, key) ?? 'null');
  } catch (error) {
    console.warn(`Could not read ${key}`, error);
    return null;
  }
}

export function readStoredObject(area: Area, key: string): Record<string, unknown> {
  const value = readStoredJson(area, key);
  return typeof value === 'object' ? { ...value } : {};
}
