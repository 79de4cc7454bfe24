import clsx from 'clsx';
import { Bug, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { IconButton } from '../../kit/ui/button';
import { useApiLog } from '../../kit/api';
import { branding } from './branding';
import { debugMode } from './debug-mode';
import { LogoImage } from './logo';

function Preview({
  title,
  svg,
  className,
}: {
  title: string;
  svg?: string | null;
  className: string;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <figure className="min-w-0">
      <div
        className={clsx('flex h-20 items-center justify-center rounded-lg border p-2', className)}
      >
        <LogoImage svg={svg} className="h-14 min-w-0" fallback={t('debug.noLogo')} />
      </div>
      <figcaption className="mt-1 text-center text-soft">{title}</figcaption>
    </figure>
  );
}

function ApiCalls(): ReactNode {
  const { t } = useTranslation();
  const { calls } = useApiLog();
  return (
    <section aria-label={t('debug.calls')} className="border-t pt-3">
      <h3 className="mb-1.5 font-semibold">{t('debug.calls')}</h3>
      <ul dir="ltr" className="grid gap-1 font-mono text-[11px]">
        {calls.slice(0, 8).map(({ method, path, status, ms }, index) => (
          <li key={index} className="flex min-w-0 gap-2">
            <span className="flex-1 truncate">
              {method} {path}
            </span>
            <span className={status && status < 400 ? 'text-safe' : 'text-danger'}>
              {status ?? t('debug.noAnswer')}
            </span>
            <span className="w-13 text-end text-soft">{Math.round(ms)} ms</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function DebugView(): ReactNode {
  const { t, i18n } = useTranslation();
  const [query, setQuery] = useSearchParams();
  const [brand, debugging] = [branding.use(), debugMode.use()];

  function close(): void {
    debugMode.set(false);
    const rest = [...query].filter(([name]) => !['debugBranding', 'debug', 'key'].includes(name));
    setQuery(rest, { replace: true, preventScrollReset: true });
  }

  return (
    <aside
      aria-label={t('debug.title')}
      className="fixed start-3 bottom-3 z-40 grid w-80 max-w-[calc(100vw-1.5rem)] grid-cols-1 gap-3 rounded-xl border bg-card p-4 pt-2 text-xs shadow-2xl"
    >
      <div className="flex items-center gap-2">
        <Bug className="size-4 text-soft" />
        <h2 className="me-auto text-sm font-semibold">{t('debug.title')}</h2>
        <IconButton label={t('close')} className="-me-2" onClick={close}>
          <X />
        </IconButton>
      </div>
      <div className="grid grid-cols-2 gap-2">
        <Preview
          title={t('debug.lightLogo')}
          svg={brand?.logoSvgLight}
          className="bg-white text-zinc-600"
        />
        <Preview
          title={t('debug.darkLogo')}
          svg={brand?.logoSvgDark}
          className="bg-zinc-900 text-zinc-300"
        />
      </div>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1 [&>dd]:truncate [&>dd]:text-end [&>dt]:text-soft">
        <dt>{t('debug.company')}</dt>
        <dd>{brand?.companyName ?? t('user.unbranded')}</dd>
        <dt>{t('debug.fetched')}</dt>
        <dd>{brand ? new Date(brand.timestamp).toLocaleTimeString(i18n.language) : '–'}</dd>
      </dl>
      {debugging && <ApiCalls />}
    </aside>
  );
}
