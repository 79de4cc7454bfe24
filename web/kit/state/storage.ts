export type Area = 'localStorage' | 'sessionStorage';

/** Storage can be forbidden or full. That is logged and treated as empty. */
export function readStored(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(key) ?? undefined;
  } catch (error) {
    console.warn(`Could not read ${key}`, error);
    return undefined;
  }
}

export function writeStored(area: Area, key: string, value: string | undefined): void {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, value);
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
