import { create } from 'zustand';
import { DEFAULT_THEME, LANGUAGES, THEMES } from '../../src/catalog/looks';
import type { Looks } from '../../src/core/stage';
import { readStored, writeStored } from '../kit/state/storage';

const KEYS: Record<keyof Looks, string> = {
  appearance: 'portal-appearance',
  theme: 'portal-theme',
  language: 'i18nextLng',
};

const isTheme = (id: string | null | undefined): id is string =>
  THEMES.some((theme) => theme.id === id);
const isLanguage = (code: string | null | undefined): code is string =>
  LANGUAGES.some((each) => each === code);

export function storedLooks(): Looks {
  const [appearance, theme, language] = [KEYS.appearance, KEYS.theme, KEYS.language].map((key) =>
    readStored('demo', key),
  );
  const dark =
    appearance === 'dark' ||
    (appearance !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  return {
    appearance: dark ? 'dark' : 'light',
    theme: isTheme(theme) ? theme : DEFAULT_THEME,
    language: isLanguage(language) ? language : 'en',
  };
}

export const useLooks = create<Looks>(storedLooks);

function apply({ appearance, theme }: Looks, before?: Looks): void {
  const root = document.documentElement;
  root.classList.toggle('dark', appearance === 'dark');
  if (theme === before?.theme) return;
  for (const { classList } of [root, document.body]) {
    classList.remove(...THEMES.map(({ id }) => `theme-${id}`));
    if (theme !== DEFAULT_THEME) classList.add(`theme-${theme}`);
  }
  if (theme === DEFAULT_THEME) delete root.dataset.theme;
  else root.dataset.theme = theme;
  if (before) window.dispatchEvent(new CustomEvent('theme-change', { detail: theme }));
}
apply(useLooks.getState());
useLooks.subscribe(apply);

window.addEventListener('storage', ({ key }) => {
  if (key === null || Object.values(KEYS).includes(key)) useLooks.setState(storedLooks());
});

/** For the next page load. */
export function storeLooks(change: Partial<Looks>): void {
  for (const [name, value] of Object.entries(change))
    writeStored('demo', KEYS[name as keyof Looks], value);
}

export function setLooks(change: Partial<Looks>): void {
  storeLooks(change);
  useLooks.setState(change);
}

/** What a link asks for. Unknown values are ignored. */
export function looksIn(query: URLSearchParams): Partial<Looks> {
  const [theme, language] = [query.get('theme'), query.get('lang')];
  return { ...(isTheme(theme) && { theme }), ...(isLanguage(language) && { language }) };
}

/** Back to the looks of a first visit. */
export function forgetLooks(): void {
  for (const key of Object.values(KEYS)) writeStored('demo', key, undefined);
  useLooks.setState(storedLooks());
}
