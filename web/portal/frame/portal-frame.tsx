import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router';
import { useCompany } from '../../kit/state/company';
import { useShortcut } from '../../kit/ui/shortcut';
import { useFlag } from '../portal-state';
import { Sidebar } from '../sidebar/sidebar';
import { toggleSidebar } from '../sidebar/sidebar-state';
import { Backdrop } from '../themes/backdrop';
import { KonamiHint } from '../themes/konami-hint';
import { ThemeButton } from '../themes/theme-button';
import { Header } from './header';

function Footer(): ReactNode {
  const { t } = useTranslation();
  return (
    <footer className="mt-12 flex flex-wrap items-center justify-between gap-x-8 gap-y-1 border-t py-5 pe-16 text-xs text-soft">
      <p className="wrap-anywhere">
        <bdi>{useCompany() ?? 'Company'} Demo Portal</bdi> · {t('frame.builtFor')}
      </p>
      {useFlag('themes') && <KonamiHint className="on-show:hidden" />}
    </footer>
  );
}

export function PortalFrame(): ReactNode {
  const { t } = useTranslation();
  useShortcut('B', toggleSidebar);
  return (
    <>
      <Backdrop />
      <a
        href="#content"
        className="sr-only start-2 top-2 z-50 rounded-lg bg-accent text-sm text-on-accent focus:not-sr-only focus:fixed focus:px-3 focus:py-2"
      >
        {t('frame.skip')}
      </a>
      <Header />
      <div className="flex">
        <Sidebar />
        <div className="mx-auto flex min-h-[calc(100dvh-3.25rem)] max-w-[88rem] min-w-0 flex-1 flex-col px-4 sm:px-6 xl:px-8">
          <main id="content" tabIndex={-1} className="@container flex-1 outline-none!">
            <Outlet />
          </main>
          <Footer />
        </div>
      </div>
      <ThemeButton />
    </>
  );
}
