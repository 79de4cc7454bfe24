import clsx from 'clsx';
import { ChevronRight, ShieldCheck, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../kit/ui/button';
import { SCRIPTS } from './scripts';
import { endScene, useScene } from './simulator';

/** Plays over the page without taking its clicks, until it is closed or the page changes. */
export function AttackScene(): ReactNode {
  const scene = useScene();
  if (!scene) return null;
  const { title, beats, blocked, succeeded } = SCRIPTS[scene.type];
  return (
    <div
      className={clsx(
        'pointer-events-none fixed inset-0 z-40 grid place-items-center p-4 inset-ring-4',
        scene.blocked ? 'inset-ring-safe' : 'inset-ring-danger',
      )}
    >
      <section
        aria-label="Simulated attack"
        dir="ltr"
        className="w-full max-w-lg animate-rise rounded-2xl border bg-card p-5 shadow-[0_24px_80px_#0006]"
      >
        <div className="flex items-center gap-2.5">
          <h2 className="text-lg font-semibold tracking-tight">{title}</h2>
          <span className="me-auto rounded-full bg-caution/12 px-2 py-0.5 text-xs font-semibold text-caution">
            Simulated
          </span>
          <Button
            tone="quiet"
            aria-label="Close the simulation"
            className="pointer-events-auto"
            onClick={endScene}
          >
            <X />
          </Button>
        </div>
        <div role="status" className="mt-2 grid min-h-30 content-start gap-2">
          {beats.slice(0, scene.beats).map((beat) => (
            <p key={beat} className="flex animate-rise items-center gap-2 text-soft">
              <ChevronRight className="size-4 shrink-0" /> {beat}
            </p>
          ))}
          {scene.blocked !== undefined && (
            <p
              className={clsx(
                'mt-1 flex animate-rise items-center gap-2.5 rounded-lg p-3 font-semibold',
                scene.blocked ? 'bg-safe/10 text-safe' : 'bg-danger/10 text-danger',
              )}
            >
              {scene.blocked ? (
                <ShieldCheck className="shrink-0" />
              ) : (
                <TriangleAlert className="shrink-0" />
              )}
              {scene.blocked ? blocked : succeeded}
            </p>
          )}
        </div>
      </section>
    </div>
  );
}
