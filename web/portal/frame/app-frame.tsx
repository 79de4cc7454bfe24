import { ArrowLeft, PanelLeft, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet, useLocation } from 'react-router';
import { findRoute } from '../../../src/catalog/routes';
import { IconButton } from '../../kit/ui/button';
import { useShortcut } from '../../kit/ui/shortcut';
import { toggleDialog } from '../dialogs';
import { PerformanceOverlay } from '../performance/overlay';
import { Controls } from './controls';
import { useDocumentTitle } from './page-heading';

/** A thin strip above a business app, which otherwise has the window to itself. */
export function AppFrame(): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(findRoute(useLocation().pathname)?.title);
  useShortcut('B', () => toggleDialog('drawer'));
  return (
    <div className="flex min-h-screen flex-col">
      <nav
        aria-label="Demo Portal"
        className="flex h-7 items-center gap-1 border-b bg-card px-1.5 text-xs text-soft print:hidden [&_.button]:h-6 [&_.button]:text-xs [&_svg]:size-3.5!"
      >
        <IconButton label={t('frame.toggleSidebar')} onClick={() => toggleDialog('drawer')}>
          <PanelLeft className="rtl:-scale-x-100" />
        </IconButton>
        <Link
          to="/"
          className="flex items-center gap-1 font-medium whitespace-nowrap hover:text-ink"
        >
          <ArrowLeft className="rtl:rotate-180" /> Demo Portal
        </Link>
        <span className="me-auto truncate">· {t('frame.madeUp')}</span>
        <IconButton label={t('palette.title')} onClick={() => toggleDialog('palette')}>
          <Search />
        </IconButton>
        <Controls />
      </nav>
      <div dir="ltr" lang="en" className="flex flex-1 flex-col">
        <Outlet />
      </div>
      <PerformanceOverlay tucked />
    </div>
  );
}
