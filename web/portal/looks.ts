import { create } from 'zustand';
import { THEMES } from '../../src/catalog/looks';
import type { Appearance } from '../../src/core/stage';
import { readStored, writeStored } from '../kit/state/storage';

export interface Looks {
  appearance: Appearance;
  theme: string;
}

const APPEARANCE_KEY = 'portal-appearance';
const THEME_KEY = 'portal-theme';

export const isTheme = (id: string | null | undefined): id is string =>
  THEMES.some((theme) => theme.id === id);

function stored(): Looks {
  const [appearance, theme] = [APPEARANCE_KEY, THEME_KEY].map((key) =>
    readStored('localStorage', key),
  );
  const dark = appearance
    ? appearance === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  return { appearance: dark ? 'dark' : 'light', theme: isTheme(theme) ? theme : 'default' };
}

export const useLooks = create<Looks>(stored);

function apply({ appearance, theme }: Looks): void {
  const root = document.documentElement;
  root.classList.toggle('dark', appearance === 'dark');
  if (theme === 'default') delete root.dataset.theme;
  else root.dataset.theme = theme;
}
apply(useLooks.getState());
useLooks.subscribe(apply);

/** Without `looks`, back to those of a first visit. */
export function restoreLooks(looks?: Looks): void {
  writeStored('localStorage', APPEARANCE_KEY, looks?.appearance);
  writeStored('localStorage', THEME_KEY, looks?.theme);
  useLooks.setState(looks ?? stored());
}

export function setLooks(change: Partial<Looks>): void {
  restoreLooks({ ...useLooks.getState(), ...change });
}
