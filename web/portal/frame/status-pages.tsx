import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useRouteError } from 'react-router';
import { messageOf } from '../../../src/core/errors';
import { Button } from '../../kit/ui/button';
import { useReportDrawn } from './root';

function Notice({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid min-h-[60vh] place-content-center justify-items-center gap-4 px-6 text-center">
      <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
      {children}
    </div>
  );
}

export function NotFound(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  useEffect(() => console.warn('No page at', pathname), [pathname]);
  return (
    <Notice title={t('notFound')}>
      <Link to="/" className="font-medium text-accent underline underline-offset-4">
        {t('home')}
      </Link>
    </Notice>
  );
}

export function ErrorPage(): ReactNode {
  const { t } = useTranslation();
  const error = useRouteError();
  useReportDrawn();
  return (
    <Notice title={t('broken')}>
      <p className="text-soft">{messageOf(error)}</p>
      <Button onClick={() => location.reload()}>{t('reload')}</Button>
    </Notice>
  );
}

export function Loading(): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label="Loading"
      className="grid min-h-screen animate-rise place-items-center [animation-delay:300ms]"
    >
      <div className="size-7 animate-spin rounded-full border-2 border-t-accent" />
    </div>
  );
}
