import { Compass, TriangleAlert, type LucideIcon } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useRouteError } from 'react-router';
import { messageOf } from '../../../src/core/errors';
import { Button, buttonClass } from '../../kit/ui/button';
import { useReportDrawn } from '../drawn';
import { useDocumentTitle } from './page-heading';

export function Notice({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="mx-auto grid min-h-[70vh] max-w-lg place-content-center justify-items-center gap-3 px-6 text-center text-sm [&>p]:wrap-anywhere [&>p]:text-soft">
      <span className="mb-1 grid size-14 place-items-center rounded-2xl border bg-card text-accent shadow-xs">
        <Icon className="size-6" strokeWidth={1.75} />
      </span>
      <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
      {children}
    </div>
  );
}

export function NotFound(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  useDocumentTitle(t('status.notFoundTitle'));
  useEffect(() => console.warn('No page at', pathname), [pathname]);
  return (
    <Notice icon={Compass} title={t('status.notFound')}>
      <p>{t('status.nothingAt')}</p>
      <Link to="/" className={`${buttonClass('primary')} mt-2`}>
        {t('status.home')}
      </Link>
    </Notice>
  );
}

export function ErrorPage(): ReactNode {
  const { t } = useTranslation();
  const error = useRouteError();
  useReportDrawn();
  useDocumentTitle(t('status.broken'));
  return (
    <main className="grid min-h-screen">
      <Notice icon={TriangleAlert} title={t('status.broken')}>
        <p dir="ltr">{messageOf(error)}</p>
        <Button tone="primary" className="mt-2" onClick={() => location.reload()}>
          {t('status.reload')}
        </Button>
      </Notice>
    </main>
  );
}

/** It fades in late, so that a quick load shows nothing at all. */
export function Loading({ text }: { text?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <div
      role="status"
      className="grid min-h-screen animate-rise place-content-center justify-items-center gap-3 text-sm text-soft [animation-delay:300ms]"
    >
      <div className="size-7 animate-spin rounded-full border-2 border-t-accent" />
      {text ?? t('loading')}
    </div>
  );
}
