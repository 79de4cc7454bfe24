import clsx from 'clsx';
import { Moon, Search, Sun, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/ui/button';
import { setLooks, useLooks } from '../looks';
import { paletteOpen } from '../palette/palette-host';
import { panelOpen } from '../simulator/simulator';

const SHORTCUT = navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K';

/** The buttons that every page has. */
export function Controls({ className }: { className?: string }): ReactNode {
  const { t } = useTranslation();
  const dark = useLooks((looks) => looks.appearance === 'dark');
  const open = panelOpen.use();
  return (
    <>
      <Button
        tone="quiet"
        className={clsx('max-sm:hidden', className)}
        aria-label={t('palette')}
        onClick={() => paletteOpen.set(true)}
      >
        <Search />{' '}
        <kbd aria-hidden className="font-sans text-xs">
          {SHORTCUT}
        </kbd>
      </Button>
      <Button
        tone="quiet"
        className={className}
        aria-expanded={open}
        onClick={() => panelOpen.set(!open)}
      >
        <Zap /> <span className="max-sm:sr-only">{t('simulator')}</span>
      </Button>
      <Button
        tone="quiet"
        className={className}
        aria-label={t('appearance')}
        onClick={() => setLooks({ appearance: dark ? 'light' : 'dark' })}
      >
        {dark ? <Sun /> : <Moon />}
      </Button>
    </>
  );
}
