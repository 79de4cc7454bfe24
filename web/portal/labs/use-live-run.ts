import { useEffect, useState } from 'react';
import type { RunView } from '../../../src/core/run';
import { keepSending, serverMessages } from '../socket';

/** Follows a run over the socket. It is `gone` if the server does not know it, or no longer does. */
export function useLiveRun(id: string): RunView | 'gone' | undefined {
  const [latest, setLatest] = useState<{ id: string; run: RunView | 'gone' }>();
  useEffect(() => {
    if (!id) return undefined;
    const stopListening = serverMessages.add((message) => {
      if (message.type === 'run' && message.run.id === id) setLatest({ id, run: message.run });
      if (message.type === 'run-gone' && message.id === id) setLatest({ id, run: 'gone' });
    });
    const stopWatching = keepSending({ type: 'watch-run', id });
    return () => {
      stopListening();
      stopWatching();
    };
  }, [id]);
  return latest?.id === id ? latest.run : undefined;
}
