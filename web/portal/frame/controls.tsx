import { Moon, Sun, UserRound, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../kit/ui/button';
import { session } from '../../kit/state/session';
import { toggleDialog } from '../dialogs';
import { setLooks, useLooks } from '../looks';
import { useFlag } from '../portal-state';
import { panelOpen } from '../simulator/simulator';

/** The buttons that every page has. */
export function Controls(): ReactNode {
  const { t } = useTranslation();
  const dark = useLooks((looks) => looks.appearance === 'dark');
  const [open, simulates] = [panelOpen.use(), useFlag('simulator')];
  const initial = session.use()?.user.email.charAt(0);
  return (
    <>
      {simulates && (
        <Button
          tone="quiet"
          className="max-lg:px-2"
          aria-expanded={open}
          onClick={() => panelOpen.set(!open)}
        >
          <Zap /> <span className="max-lg:sr-only">{t('simulator.title')}</span>
        </Button>
      )}
      <IconButton
        label={t('frame.appearance')}
        className="max-sm:hidden"
        onClick={() => setLooks({ appearance: dark ? 'light' : 'dark' })}
      >
        {dark ? <Sun /> : <Moon />}
      </IconButton>
      <IconButton
        label={t('user.panel')}
        aria-haspopup="dialog"
        onClick={() => toggleDialog('user')}
      >
        {initial ? (
          <span
            aria-hidden
            className="grid size-5.5 place-items-center rounded-full bg-accent text-[11px] font-semibold text-on-accent uppercase"
          >
            {initial}
          </span>
        ) : (
          <UserRound />
        )}
      </IconButton>
    </>
  );
}
