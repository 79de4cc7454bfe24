import { t } from 'i18next';
import { useEffect, useMemo, useState } from 'react';

import type { RunView } from '../../../src/core/run';
import { slot } from '../../kit/state/visitor';
import { callApi } from '../api';
import { keepSending, serverMessages } from '../socket';
import { sendChecks } from './run-reports';

export interface LabRun {
  defence: boolean;
  setDefence: (on: boolean) => void;
  run?: RunView;
  /** Why there is no run, though one was asked for. */
  trouble?: string;
  start: () => Promise<void>;
}

export function useRun(lab: string): LabRun {
  const slots = useMemo(
    () => ({
      id: slot<string>('view', `lab.${lab}.run`, ''),
      defence: slot<boolean>('view', `lab.${lab}.defence`, false),
    }),
    [lab],
  );
  const [id, defence] = [slots.id.use(), slots.defence.use()];
  const [latest, setLatest] = useState<RunView>();
  const [trouble, setTrouble] = useState<string>();

  useEffect(() => {
    if (!id) return undefined;
    const stopListening = serverMessages.add((message) => {
      if (message.type === 'run' && message.run.id === id) setLatest(message.run);
      if (message.type !== 'run-gone' || message.id !== id) return;
      slots.id.set('');
      setTrouble(t('labs.expired'));
    });
    const stopWatching = keepSending({ type: 'watch-run', id });
    return () => {
      stopListening();
      stopWatching();
    };
  }, [id, slots]);

  function clear(): void {
    slots.id.set('');
    setTrouble(undefined);
  }

  return {
    defence,
    trouble,
    run: latest?.id === id ? latest : undefined,
    setDefence(on) {
      clear();
      slots.defence.set(on);
    },
    async start() {
      clear();
      try {
        const run = await callApi<RunView>('/runs', { body: { lab, defence } });
        setLatest(run);
        slots.id.set(run.id);
        await sendChecks(run.id, run.checks);
      } catch {
        setTrouble(t('labs.notRun'));
      }
    },
  };
}
