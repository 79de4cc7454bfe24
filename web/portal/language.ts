import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { LANGUAGES, type Language } from '../../src/catalog/looks';
import { readStored, writeStored } from '../kit/state/storage';
import { de } from '../locales/de';
import { en } from '../locales/en';
import { es } from '../locales/es';
import { fr } from '../locales/fr';
import { he } from '../locales/he';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const KEY = 'i18nextLng';

export const isLanguage = (code: string | null | undefined): code is Language =>
  LANGUAGES.some((each) => each === code);

export function setLanguage(code: Language): void {
  writeStored('localStorage', KEY, code);
  Object.assign(document.documentElement, { lang: code, dir: i18next.dir(code) });
  void i18next.changeLanguage(code);
}

export function startI18n(): void {
  const resources = Object.fromEntries(
    Object.entries({ en, es, fr, de, he }).map(([code, translation]) => [code, { translation }]),
  );
  // React escapes what it renders.
  void i18next.use(initReactI18next).init({
    resources,
    lng: 'en',
    fallbackLng: 'en',
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  const stored = readStored('localStorage', KEY);
  if (isLanguage(stored)) setLanguage(stored);
}
