import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LISTED_THEMES } from '../../../src/catalog/looks';
import { Modal, ModalDescription, ModalTitle } from '../../kit/ui/modal';
import { closeDialog } from '../dialogs';
import { setLooks, useLooks } from '../looks';
import { KonamiHint } from './konami-hint';

function choose(theme: string): void {
  setLooks({ theme });
  closeDialog();
}

export default function ThemePicker(): ReactNode {
  const { t } = useTranslation();
  const current = useLooks((looks) => looks.theme);
  return (
    <Modal place="centre" onClose={closeDialog} className="w-[min(30rem,94vw)] p-5 text-center">
      <ModalTitle className="text-xl font-semibold tracking-tight">{t('themes.hero')}</ModalTitle>
      <ModalDescription className="mt-1 text-sm text-soft">{t('themes.caption')}</ModalDescription>
      <div className="mt-5 grid grid-cols-3 gap-2.5">
        {LISTED_THEMES.map(({ id, name, emoji, gradient }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === current}
            onClick={() => choose(id)}
            style={{ backgroundImage: `linear-gradient(135deg, ${gradient.join(', ')})` }}
            className="relative grid gap-1 rounded-xl px-1 py-3 text-[13px] font-semibold text-white transition-transform last:col-span-3 hover:scale-103"
          >
            <span aria-hidden className="text-2xl">
              {emoji}
            </span>
            {name}
            {id === current && <Check className="absolute end-2 top-2 size-4" />}
          </button>
        ))}
      </div>
      <KonamiHint className="mt-4 flex-col text-xs text-soft" />
    </Modal>
  );
}
