import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet } from 'react-router';
import { useCompany } from '../../kit/state/company';
import { usePortalName } from '../branding';
import { Backdrop } from '../themes/backdrop';
import { ThemeButton } from '../themes/theme-button';
import { Controls } from './controls';

export function PortalFrame(): ReactNode {
  const { t } = useTranslation();
  const [name, company] = [usePortalName(), useCompany()];
  return (
    <div className="flex min-h-screen flex-col">
      <Backdrop />
      <header className="sticky top-0 z-20 border-b bg-card">
        <div className="mx-auto flex h-13 max-w-7xl items-center gap-1 px-4 sm:px-6">
          <Link
            to="/"
            className="me-auto flex min-w-0 items-center gap-2.5 font-semibold tracking-tight"
          >
            <img src="/favicon.svg" alt="" className="size-6.5" />
            <span className="truncate">{name}</span>
          </Link>
          <Link
            to="/secdemo"
            className="inline-flex h-8 items-center gap-1.5 rounded-lg px-3 text-[13px] font-medium text-soft hover:bg-well hover:text-ink"
          >
            <FlaskConical className="size-4" /> <span className="max-sm:sr-only">{t('labs')}</span>
          </Link>
          <Controls />
        </div>
      </header>
      <main className="mx-auto w-full max-w-7xl flex-1 px-4 sm:px-6">
        <Outlet />
      </main>
      <footer className="mt-12 border-t bg-page py-6 text-center text-[13px] text-soft">
        {company ?? 'Company'} Demo Portal · {t('builtFor')}
        <p className="mt-1 text-xs on-show:hidden">
          {t('konamiHint')}: <bdi>↑ ↑ ↓ ↓ ← → ← → B A</bdi>
        </p>
      </footer>
      <ThemeButton />
    </div>
  );
}
