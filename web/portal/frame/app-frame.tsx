import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet } from 'react-router';
import { PerformanceOverlay } from '../performance/overlay';
import { Controls } from './controls';

/** A thin strip above a business app, which otherwise has the window to itself. */
export function AppFrame(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="flex min-h-screen flex-col">
      <nav
        aria-label="Portal"
        className="flex h-7 items-center gap-1 border-b bg-card px-3 text-xs text-soft print:hidden"
      >
        <Link
          to="/"
          className="flex items-center gap-1 font-medium whitespace-nowrap hover:text-ink"
        >
          <ArrowLeft className="size-3.5 rtl:rotate-180" /> Demo Portal
        </Link>
        <span className="me-auto truncate">· {t('madeUp')}</span>
        <Controls className="h-6! px-2! text-xs! [&_svg]:size-3.5!" />
      </nav>
      <div dir="ltr" lang="en" className="flex flex-1 flex-col">
        <Outlet />
      </div>
      <PerformanceOverlay />
    </div>
  );
}
