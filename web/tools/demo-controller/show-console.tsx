import { useEffect, type ReactNode } from 'react';
import type { ShowView } from '../../../src/core/control';
import { Alerts } from './alerts';
import { Card } from './parts';
import { SceneList, StepList } from './script';
import { StatusLine } from './status-line';
import { Transport } from './transport';
import { Verdicts } from './verdicts';

/** A screen that locks in mid-talk costs a presenter their place. Only HTTPS and localhost can prevent it. */
function keepAwake(): () => void {
  const lock =
    isSecureContext && 'wakeLock' in navigator
      ? navigator.wakeLock.request().catch(() => undefined)
      : undefined;
  return () => void lock?.then((held) => held?.release());
}

/** The console as a page. `more` adds to its row of buttons. */
export function ShowConsole({ view, more }: { view: ShowView; more?: ReactNode }): ReactNode {
  const { scene, position, sceneTitles } = view;
  useEffect(keepAwake, [position.scene]);
  return (
    <div
      data-phase={view.phase}
      data-scene={position.scene + 1}
      className="@container flex flex-1 flex-col gap-3 text-sm"
    >
      <StatusLine view={view} />
      <div className="grid flex-1 grid-cols-1 content-start items-start gap-3 @2xl:grid-cols-[3fr_2fr] @4xl:grid-cols-[3fr_6fr_4fr]">
        <Card title="Scenes" className="hidden @4xl:block">
          <SceneList view={view} />
        </Card>
        <Card
          title={`Scene ${position.scene + 1} of ${sceneTitles.length}`}
          className="@2xl:min-h-72 @2xl:p-5"
        >
          <p className="text-xl font-semibold tracking-tight wrap-anywhere">{scene.title}</p>
          <p
            aria-label="Notes"
            role="note"
            className="mt-2 text-[17px] leading-relaxed wrap-anywhere whitespace-pre-line @4xl:text-xl"
          >
            {scene.notes || <span className="text-soft">This scene has no notes.</span>}
          </p>
        </Card>
        <div className="grid min-w-0 grid-cols-1 gap-3">
          <Verdicts view={view} />
          <Card title="Steps">
            <StepList view={view} />
          </Card>
        </div>
      </div>
      <div className="sticky bottom-0 z-40 grid grid-cols-1 gap-2 bg-page pt-2 pb-3 shadow-[0_-8px_8px_var(--page)]">
        <Alerts view={view} />
        <Transport view={view} more={more} />
      </div>
    </div>
  );
}
