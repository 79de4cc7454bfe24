import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DEFAULT_THEME, LISTED_THEMES, type Theme } from '../../../src/catalog/looks';
import { setLooks, useLooks } from '../looks';
import { flagIsOn } from '../portal-state';

const SEQUENCE =
  'ArrowUp ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight ArrowLeft ArrowRight KeyB KeyA'.split(
    ' ',
  );
const BANNER_MS = 3000;

function anotherTheme(): Theme | undefined {
  const others = LISTED_THEMES.filter(
    ({ id }) => id !== DEFAULT_THEME && id !== useLooks.getState().theme,
  );
  return others[Math.floor(Math.random() * others.length)];
}

export function Konami(): ReactNode {
  const { t } = useTranslation();
  const [won, setWon] = useState<Theme>();
  useEffect(() => {
    let recent: string[] = [];
    let timer: number | undefined;
    function onKey({ code }: KeyboardEvent): void {
      recent = [...recent, code].slice(-SEQUENCE.length);
      const theme = recent.join() === SEQUENCE.join() ? anotherTheme() : undefined;
      if (!theme || !flagIsOn('themes')) return;
      setLooks({ theme: theme.id });
      setWon(theme);
      clearTimeout(timer);
      timer = window.setTimeout(() => setWon(undefined), BANNER_MS);
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
  if (!won) return null;
  return (
    <div
      role="status"
      style={{ backgroundImage: `linear-gradient(135deg, ${won.gradient.join(', ')})` }}
      className="pointer-events-none fixed inset-x-0 top-20 z-50 mx-auto w-fit animate-rise rounded-2xl px-7 py-4 text-center text-white shadow-2xl"
    >
      <p className="text-lg font-semibold">{t('themes.konami')}</p>
      <p className="text-sm">{t('themes.changed', { name: won.name })}</p>
    </div>
  );
}
