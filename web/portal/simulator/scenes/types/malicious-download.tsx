import clsx from 'clsx';
import { FileText, FileWarning, FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pane, Wire, type SceneProps } from '../props';

const ICONS = { first: FileText, second: FileWarning, exposed: FileWarning, blocked: FileX };

export default function MaliciousDownload({ phase }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const Icon = ICONS[phase];
  const blocked = phase === 'blocked';
  return (
    <>
      <Pane title={t('simulator.advert')}>
        <p className="absolute inset-0 grid place-content-center justify-items-center gap-2 bg-linear-to-br from-fuchsia-700 to-orange-700 p-3 text-center text-sm font-bold text-white">
          <FileText className="size-8" /> {t('simulator.invoiceReady')}
        </p>
      </Pane>
      <Wire phase={phase} />
      <Pane title={t('simulator.downloads')}>
        <Icon
          className={clsx(
            'size-8',
            blocked ? 'text-safe' : phase === 'first' ? 'text-soft' : 'text-danger',
          )}
          strokeWidth={1.5}
        />
        <p
          className={clsx('truncate text-[13px] font-medium', blocked && 'text-soft line-through')}
        >
          invoice.pdf{phase !== 'first' && <b className={clsx(!blocked && 'text-danger')}>.exe</b>}
        </p>
        <div className="h-1.5 overflow-hidden rounded-full bg-well">
          {!blocked && (
            <div
              className={clsx(
                'h-full',
                phase === 'exposed' ? 'bg-danger' : 'scene-filling bg-accent',
              )}
            />
          )}
        </div>
      </Pane>
    </>
  );
}
