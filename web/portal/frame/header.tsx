import { PanelLeft, Search, ShieldUser } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { ADMIN_HOME } from '../../../src/catalog/routes';
import { Button, IconButton } from '../../kit/ui/button';
import { MODIFIER } from '../../kit/ui/shortcut';
import { useIsAdmin } from '../../kit/state/session';
import { usePortalName } from '../branding/branding';
import { Logo } from '../branding/logo';
import { toggleDialog } from '../dialogs';
import { toggleSidebar } from '../sidebar/sidebar-state';
import { Controls } from './controls';

export function Header(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [name, admin] = [usePortalName(), useIsAdmin()];
  return (
    <header className="sticky top-0 z-20 flex h-13 items-center gap-0.5 border-b bg-card px-2 sm:gap-1 sm:pe-4 print:hidden">
      <IconButton label={t('frame.toggleSidebar')} onClick={toggleSidebar}>
        <PanelLeft className="rtl:-scale-x-100" />
      </IconButton>
      <Link
        to="/"
        className="ms-1 me-auto flex min-w-0 items-center gap-2.5 rounded-md text-[15px] font-semibold tracking-tight"
      >
        <Logo />
        <bdi className="truncate">{name}</bdi>
      </Link>
      <button
        type="button"
        aria-label={t('palette.title')}
        aria-haspopup="dialog"
        onClick={() => toggleDialog('palette')}
        className="flex h-8 shrink-0 items-center gap-2 rounded-lg px-2 text-[13px] text-soft hover:bg-well hover:text-ink md:mx-2 md:w-48 md:border md:bg-page md:px-2.5"
      >
        <Search className="size-4" />
        <span className="me-auto max-md:hidden">{t('palette.open')}</span>
        <kbd dir="ltr" className="font-sans text-xs max-md:hidden">
          {MODIFIER}K
        </kbd>
      </button>
      <Button
        tone="quiet"
        className="max-lg:px-2"
        onClick={() => (admin ? void navigate(ADMIN_HOME) : toggleDialog('admin'))}
      >
        <ShieldUser /> <span className="max-lg:sr-only">{t('admin.button')}</span>
      </Button>
      <Controls />
    </header>
  );
}
