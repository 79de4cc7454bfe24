import { useEffect, useState } from 'react';
import type { RunView } from '../../../src/core/run';
import { isConnected, keepSending, serverMessages } from '../socket';
import { report } from './run-reports';

/** Longer than the socket takes to reconnect, and shorter than a stage waits for a lab to start. */
const SILENCE_MS = 3000;

/** `gone` if the server does not know the run, or no longer does. `cut-off` while no socket gets through. */
type LiveRun = RunView | 'gone' | 'cut-off';

/** Follows a run over the socket. */
export function useLiveRun(id: string): LiveRun | undefined {
  const [latest, setLatest] = useState<{ id: string; run: LiveRun }>();
  useEffect(() => {
    if (!id) return undefined;
    const stopListening = serverMessages.add((message) => {
      if (message.type === 'run' && message.run.id === id) setLatest({ id, run: message.run });
      if (message.type === 'run-gone' && message.id === id) setLatest({ id, run: 'gone' });
    });
    const stopWatching = keepSending({ type: 'watch-run', id });
    const silence = setTimeout(() => {
      if (isConnected()) return;
      setLatest((last) => (last?.id === id ? last : { id, run: 'cut-off' }));
      void report(id, 'no-socket');
    }, SILENCE_MS);
    return () => {
      clearTimeout(silence);
      stopListening();
      stopWatching();
    };
  }, [id]);
  return latest?.id === id ? latest.run : undefined;
}
