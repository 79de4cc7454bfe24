import { Check } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LISTED_THEMES } from '../../../src/catalog/looks';
import { setLooks, useLooks } from '../looks';

export default function ThemePicker({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const current = useLooks((looks) => looks.theme);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay data-testid="theme-backdrop" className="fixed inset-0 z-50 bg-black/55" />
        <Dialog.Content className="fixed top-1/2 left-1/2 z-50 max-h-[94vh] w-[min(30rem,94vw)] -translate-1/2 overflow-y-auto rounded-2xl border bg-card p-5 text-center shadow-2xl">
          <Dialog.Title className="text-xl font-semibold tracking-tight">
            {t('chooseHero')}
          </Dialog.Title>
          <Dialog.Description className="mt-1 text-sm text-soft">
            {t('chooseHeroCaption')}
          </Dialog.Description>
          <div className="mt-5 grid grid-cols-3 gap-2.5">
            {LISTED_THEMES.map(({ id, name, emoji, gradient }) => (
              <Dialog.Close
                key={id}
                aria-pressed={id === current}
                onClick={() => setLooks({ theme: id })}
                style={{ backgroundImage: `linear-gradient(135deg, ${gradient.join(', ')})` }}
                className="relative grid gap-1 rounded-xl px-1 py-3 text-[13px] font-semibold text-white transition-transform last:col-span-3 hover:scale-103"
              >
                <span aria-hidden className="text-2xl">
                  {emoji}
                </span>
                {name}
                {id === current && <Check className="absolute end-2 top-2 size-4" />}
              </Dialog.Close>
            ))}
          </div>
          <p className="mt-4 text-xs text-soft">{t('konamiHint')}</p>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
