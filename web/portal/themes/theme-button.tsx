import { Gamepad2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toggleDialog } from '../dialogs';
import { useFlag } from '../portal-state';

export function ThemeButton(): ReactNode {
  const { t } = useTranslation();
  if (!useFlag('themes')) return null;
  return (
    <aside
      aria-label={t('palette.themes')}
      className="fixed end-4 bottom-4 z-30 on-show:hidden print:hidden [body:has([data-scene])_&]:hidden"
    >
      <button
        type="button"
        aria-label={t('themes.choose')}
        aria-haspopup="dialog"
        onClick={() => toggleDialog('themes')}
        className="grid size-11 place-items-center rounded-full bg-accent text-on-accent shadow-lg transition-transform hover:scale-105"
      >
        <Gamepad2 className="size-5" />
      </button>
    </aside>
  );
}
