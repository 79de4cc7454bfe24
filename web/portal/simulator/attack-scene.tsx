import clsx from 'clsx';
import { ShieldCheck, TriangleAlert, X } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../kit/ui/badge';
import { IconButton } from '../../kit/ui/button';
import { useAttack } from './attack';
import type { SceneProps } from './scenes/props';
import { endScene, panelOpen } from './simulator';

const SCENES = import.meta.glob<ComponentType<SceneProps>>('./scenes/types/*.tsx', {
  import: 'default',
  eager: true,
});

/** Plays over the page without taking its clicks. */
export default function AttackScene(): ReactNode {
  const { t } = useTranslation();
  const { scene } = useAttack();
  const besidePanel = panelOpen.use();
  if (!scene) return null;
  const { type, phase } = scene;
  const Scene = SCENES[`./scenes/types/${type}.tsx`];
  const ended = phase === 'blocked' || phase === 'exposed';
  return (
    <div
      className={clsx(
        'pointer-events-none fixed inset-0 z-40 grid grid-cols-1 place-items-center bg-black/25 p-3 inset-ring-4 max-lg:z-45',
        phase === 'blocked' ? 'inset-ring-safe' : 'inset-ring-danger',
        besidePanel && 'lg:pe-90',
      )}
    >
      <section
        key={type}
        aria-label={t('simulator.scene')}
        data-scene={type}
        data-phase={phase}
        className="w-full max-w-2xl rounded-2xl border bg-card p-4 shadow-[0_24px_80px_#0006] sm:p-5"
      >
        <div className="flex items-center gap-2.5">
          <h2 className="text-lg font-semibold tracking-tight">{t(`attacks.${type}.title`)}</h2>
          <Badge tone="caution">{t('simulator.simulated')}</Badge>
          <IconButton
            label={t('simulator.closeScene')}
            className="pointer-events-auto ms-auto"
            onClick={endScene}
          >
            <X />
          </IconButton>
        </div>
        <div
          aria-hidden
          dir="ltr"
          className="my-4 grid grid-cols-[minmax(0,1fr)_2.5rem_minmax(0,1fr)] text-xs sm:grid-cols-[minmax(0,1fr)_4.5rem_minmax(0,1fr)]"
        >
          {Scene && <Scene phase={phase} />}
        </div>
        <div role="status" className="grid min-h-27 content-start gap-1.5 text-sm">
          <p className="text-soft">1. {t(`attacks.${type}.first`)}</p>
          {phase !== 'first' && (
            <p className="animate-rise text-soft">2. {t(`attacks.${type}.second`)}</p>
          )}
          {ended && (
            <p
              className={clsx(
                'mt-1 flex animate-rise items-center gap-2.5 rounded-lg p-3 text-base font-semibold',
                phase === 'blocked' ? 'bg-safe/10 text-safe' : 'bg-danger/10 text-danger',
              )}
            >
              {phase === 'blocked' ? (
                <ShieldCheck className="shrink-0" />
              ) : (
                <TriangleAlert className="shrink-0" />
              )}
              {t(`attacks.${type}.${phase}`)}
            </p>
          )}
        </div>
      </section>
    </div>
  );
}
