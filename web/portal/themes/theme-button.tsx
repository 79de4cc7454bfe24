import { Gamepad2 } from 'lucide-react';
import { Suspense, lazy, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const ThemePicker = lazy(() => import('./picker'));

export function ThemeButton(): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  function close(): void {
    setOpen(false);
    // Once the dialog has gone, and has stopped holding the focus.
    setTimeout(() => button.current?.focus());
  }
  return (
    <>
      <button
        ref={button}
        type="button"
        aria-label={t('chooseTheme')}
        aria-haspopup="dialog"
        onClick={() => setOpen(!open)}
        className="fixed start-4 bottom-4 z-30 grid size-11 place-items-center rounded-full bg-accent text-on-accent shadow-lg transition-transform hover:scale-105 on-show:hidden print:hidden"
      >
        <Gamepad2 className="size-5" />
      </button>
      <Suspense>{open && <ThemePicker onClose={close} />}</Suspense>
    </>
  );
}
