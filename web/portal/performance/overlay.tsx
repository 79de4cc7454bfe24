import clsx from 'clsx';
import { Gauge } from 'lucide-react';
import { lazy, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { slot } from '../../kit/state/visitor';
import { IconButton } from '../../kit/ui/button';
import { returnFocus } from '../../kit/ui/focus';
import { OnDemand } from '../frame/on-demand';
import { useFlag } from '../portal-state';

const Panel = lazy(() => import('./panel'));

// A browser stops recording at 250 resources, after which the last ones would be old ones.
performance.addEventListener('resourcetimingbufferfull', () =>
  performance.setResourceTimingBufferSize(2 * performance.getEntriesByType('resource').length),
);

export const perfHidden = slot<boolean>('view', 'performance.hidden', false);

/** Its button stands beside the theme button. A `tucked` one is small and in the corner, to cover little of an app. */
export function PerformanceOverlay({ tucked = false }: { tucked?: boolean }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (!open) return undefined;
    const onKey = ({ key, defaultPrevented }: KeyboardEvent): void => {
      if (key === 'Escape' && !defaultPrevented) setOpen(false);
    };
    window.addEventListener('keydown', onKey);
    return () => {
      window.removeEventListener('keydown', onKey);
      returnFocus();
    };
  }, [open]);
  const offered = useFlag('performance');
  if (perfHidden.use() || !offered) return null;
  return (
    <aside
      aria-label={t('performance.title')}
      className={clsx(
        'fixed z-30 flex flex-col-reverse items-end gap-2 on-show:hidden print:hidden',
        tucked ? 'end-0.5 bottom-0.5' : 'end-17 bottom-4',
      )}
    >
      <IconButton
        tone="plain"
        label={t('performance.button')}
        aria-expanded={open}
        className={clsx('rounded-full! shadow-lg!', tucked ? 'size-6.5!' : 'size-11!')}
        onClick={() => setOpen(!open)}
      >
        <Gauge />
      </IconButton>
      <OnDemand when={open}>
        <Panel />
      </OnDemand>
    </aside>
  );
}
