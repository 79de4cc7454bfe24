import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { de } from '../locales/de';
import { en } from '../locales/en';
import { es } from '../locales/es';
import { fr } from '../locales/fr';
import { he } from '../locales/he';
import { useLooks } from './looks';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

function markDocument(code: string): void {
  Object.assign(document.documentElement, { lang: code, dir: i18next.dir(code) });
}

export function startI18n(): void {
  const resources = Object.fromEntries(
    Object.entries({ en, es, fr, de, he }).map(([code, translation]) => [code, { translation }]),
  );
  const lng = useLooks.getState().language;
  // React escapes what it renders.
  void i18next.use(initReactI18next).init({
    resources,
    lng,
    fallbackLng: 'en',
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  markDocument(lng);
  useLooks.subscribe(({ language }, before) => {
    if (language === before.language) return;
    markDocument(language);
    void i18next.changeLanguage(language);
  });
}
