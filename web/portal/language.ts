import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { create } from 'zustand';
import type { Group } from '../../src/catalog/groups';
import type { Tile } from '../../src/core/tile';
import type { CatalogWords, Words } from '../locales/catalog-words';
import { en, type Strings } from '../locales/en';
import { useLooks } from './looks';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: Strings };
  }
}

const FRAMES = import.meta.glob<Strings>(['../locales/??.ts', '!../locales/en.ts'], {
  import: 'strings',
});
const CATALOGS = import.meta.glob<CatalogWords>('../locales/catalog/*.ts', { import: 'words' });

interface Translator {
  tileIn: <T extends Tile>(tile: T) => T;
  groupIn: (group: Group) => Group;
}

function translator(words?: CatalogWords): Translator {
  const reworded = <T>(entry: T, own?: Words): T =>
    own ? { ...entry, title: own[0], description: own[1] } : entry;
  return {
    tileIn: (tile) => reworded(tile, words?.tiles[tile.id]),
    groupIn: (group) => reworded(group, words?.groups[group.id]),
  };
}

/** Puts a catalog entry into the page's language. */
export const useWords = create<Translator>(() => translator());

export function markDocument(code: string): void {
  Object.assign(document.documentElement, { lang: code, dir: i18next.dir(code) });
}

/** Only English is in the first load. A language that cannot be fetched leaves the page as it is. */
async function speak(code: string): Promise<void> {
  try {
    const [strings, words] = await Promise.all([
      FRAMES[`../locales/${code}.ts`]?.(),
      CATALOGS[`../locales/catalog/${code}.ts`]?.(),
    ]);
    if (code !== useLooks.getState().language) return;
    if (strings) i18next.addResourceBundle(code, 'translation', strings);
    markDocument(code);
    useWords.setState(translator(words));
    await i18next.changeLanguage(code);
  } catch (error) {
    console.warn(`Could not load the language ${code}`, error);
  }
}

let speaking = Promise.resolve();

/** Resolves once the chosen language is in use. */
export const untilSpoken = (): Promise<void> => speaking;

export function startI18n(): void {
  // React escapes what it renders.
  void i18next.use(initReactI18next).init({
    resources: { en: { translation: en } },
    lng: 'en',
    fallbackLng: 'en',
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  speaking = speak(useLooks.getState().language);
  useLooks.subscribe(({ language }, before) => {
    if (language !== before.language) speaking = speak(language);
  });
}
