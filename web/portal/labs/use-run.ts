import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LabManifest } from '../../../src/core/lab';
import type { RunOrder, RunView } from '../../../src/core/run';
import { slot } from '../../kit/state/visitor';
import { callApi } from '../../kit/api';
import { makeRoomForWindow } from './in-sight';
import { labPace } from './lab-pace';
import { closeLabTab, openLabTab, labTabLoss } from './lab-tab';
import { report, sendChecks } from './run-reports';
import { useLiveRun } from './use-live-run';

const LOOK_MS = 400;
const TROUBLES = { gone: 'labs.expired', 'cut-off': 'labs.noSocket' } as const;

export interface LabRun {
  defence: boolean;
  setDefence: (on: boolean) => void;
  run?: RunView;
  /** Why there is no run, though one was asked for. */
  trouble?: string;
  start: (byHand: boolean) => Promise<void>;
}

/** Closing the lab's own window early ends its run. */
export function useTabWatch(run: RunView | undefined): void {
  const id = run && !run.verdict && run.prompt?.kind !== 'open-tab' ? run.id : undefined;
  useEffect(() => {
    if (!id) return undefined;
    const look = (): Promise<unknown> => labTabLoss().then((loss) => loss && report(id, loss));
    const timer = setInterval(() => void look(), LOOK_MS);
    return () => clearInterval(timer);
  }, [id]);
}

/** The window goes when the visitor leaves the lab. */
function useTabLifetime(run: RunView | undefined): void {
  const close = useEffectEvent(() => run && closeLabTab(run.tidy));
  useEffect(() => {
    window.addEventListener('pagehide', close);
    return () => {
      window.removeEventListener('pagehide', close);
      close();
    };
  }, []);
}

export function useRun(lab: LabManifest): LabRun {
  const { t } = useTranslation();
  const slots = useMemo(
    () => ({
      id: slot<string>('view', `lab.${lab.id}.run`, ''),
      defence: slot<boolean>('view', `lab.${lab.id}.defence`, false),
    }),
    [lab],
  );
  const [id, defence] = [slots.id.use(), slots.defence.use()];
  const [failed, setFailed] = useState(false);
  const live = useLiveRun(id);
  const run = typeof live === 'string' ? undefined : live;
  useTabWatch(lab.ownTab ? run : undefined);
  useTabLifetime(lab.ownTab ? run : undefined);

  function clear(): void {
    if (lab.ownTab && run) closeLabTab(run.tidy);
    slots.id.set('');
    setFailed(false);
  }

  return {
    defence,
    run,
    trouble: failed ? t('labs.notRun') : typeof live === 'string' ? t(TROUBLES[live]) : undefined,
    setDefence(on) {
      clear();
      slots.defence.set(on);
    },
    async start(byHand) {
      clear();
      // The stage's pace holds for the one run that it asked for. It also opens that run's window.
      const staged = labPace.take();
      const body: RunOrder = {
        lab: lab.id,
        defence,
        pace: byHand ? 'by-hand' : (staged ?? 'human'),
      };
      try {
        const { id: started, page = '', checks } = await callApi<RunView>('/runs', { body });
        slots.id.set(started);
        if (lab.ownTab) {
          makeRoomForWindow();
          if (!staged && page) void openLabTab(page);
        }
        await sendChecks(started, checks);
      } catch {
        setFailed(true);
      }
    },
  };
}
