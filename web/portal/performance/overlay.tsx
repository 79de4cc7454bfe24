import clsx from 'clsx';
import { Gauge } from 'lucide-react';
import { Suspense, lazy, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { slot } from '../../kit/state/visitor';
import { IconButton } from '../../kit/ui/button';

const Panel = lazy(() => import('./panel'));

export const perfHidden = slot<boolean>('view', 'performance.hidden', false);

/** `className` says how far it stands from the corner. */
export function PerformanceOverlay({ className }: { className: string }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  if (perfHidden.use()) return null;
  return (
    <aside
      aria-label={t('performance.title')}
      className={clsx(
        'fixed bottom-4 z-30 flex flex-col-reverse items-end gap-2 on-show:hidden print:hidden',
        className,
      )}
    >
      <IconButton
        tone="plain"
        label={t('performance.button')}
        aria-expanded={open}
        className="size-11! rounded-full! shadow-lg!"
        onClick={() => setOpen(!open)}
      >
        <Gauge />
      </IconButton>
      <Suspense>{open && <Panel />}</Suspense>
    </aside>
  );
}
