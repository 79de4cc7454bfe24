import { EXIT } from '../core/errors';

/** The last is Ctrl+Break on Windows. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;
const CLEAN_UP_MS = 8000;

/** What a long-running command has opened, and the request to stop it. */
export interface Lifetime {
  signal: AbortSignal;
  /** Clean-ups run last first, however the command ends. */
  defer: (cleanUp: () => Promise<void> | void) => void;
  /** The forced exit that follows a stop or the clean-ups calls this, and waits however long it takes. */
  holdExit: (finish: () => Promise<void>) => void;
}

export async function withLifetime<T>(work: (lifetime: Lifetime) => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  const cleanUps: (() => Promise<void> | void)[] = [];
  const holds: (() => Promise<void>)[] = [];
  // Exiting still kills the browser and restores the terminal, through their `exit` listeners.
  const exit = (): void => {
    if (holds.length === 0) process.exit(process.exitCode ?? EXIT.interrupted);
    const held = Promise.allSettled(holds.map((finish) => finish()));
    void held.then(() => holds.splice(0)).then(exitSoon);
  };
  const exitSoon = (): void => void setTimeout(exit, CLEAN_UP_MS).unref();
  const stop = (): void => {
    stopping.abort();
    exitSoon();
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    return await work({
      signal: stopping.signal,
      defer: (cleanUp) => cleanUps.push(cleanUp),
      holdExit: (finish) => holds.push(finish),
    });
  } finally {
    exitSoon();
    // One clean-up that fails, as on a terminal that is gone, must not keep the others from running.
    for (const cleanUp of cleanUps.reverse()) await Promise.allSettled([(async () => cleanUp())()]);
  }
}

export function onStop({ signal }: Lifetime, listener: () => void): void {
  if (signal.aborted) listener();
  else signal.addEventListener('abort', listener);
}
