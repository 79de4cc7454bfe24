import { create } from 'zustand';
import { readStoredJson, writeStored, type Area } from './storage';
import type { Slot } from './visitor';

/**
 * A value under a storage key of its own, which other tabs follow. `revive` makes a good value of
 * whatever is found there. Where storage is forbidden, the value lasts as long as the page.
 */
export function kept<T>(
  area: Area,
  key: string,
  revive: (stored: unknown) => T,
): Slot<T> & { subscribe: (listener: () => void) => () => void } {
  const read = (): { value: T } => ({ value: revive(readStoredJson(area, key)) });
  const useKept = create(read);
  window.addEventListener('storage', (event) => {
    if (event.key === null || event.key === key) useKept.setState(read());
  });
  return {
    use: function useValue() {
      return useKept(({ value }) => value);
    },
    get: () => useKept.getState().value,
    set(value) {
      writeStored(area, key, JSON.stringify(value));
      useKept.setState({ value });
    },
    subscribe: useKept.subscribe,
  };
}

type Fields<T> = { [K in keyof T]?: 'string' | 'number' | 'boolean' | 'object' };

/** A check that is light enough for the first load, which zod is not. */
export function shaped<T>(fields: Fields<T>): (value: unknown) => value is T {
  return (value): value is T =>
    Object.entries(fields).every(([name, type]) => {
      const field = (value as Record<string, unknown> | null)?.[name];
      // JSON has no Infinity, but 1e999 parses as that.
      return type === 'number' ? Number.isFinite(field) : typeof field === type;
    });
}

export function listOf<T>(isOne: (value: unknown) => value is T): (stored: unknown) => T[] {
  return (stored) => (Array.isArray(stored) ? stored.filter(isOne) : []);
}
