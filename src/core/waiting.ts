/** The longest that a timer can run. */
export const FOREVER_MS = 2 ** 31 - 1;

/** Resolves after `ms`, or as soon as the signal is aborted. */
export function delay(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const done = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, ms);
    signal?.addEventListener('abort', done);
  });
}

/** Repeats `attempt` until it stops throwing, and throws its last error once `ms` have passed. */
export async function eventually<T>(
  attempt: () => Promise<T>,
  ms: number,
  signal: AbortSignal,
): Promise<T> {
  const deadline = performance.now() + ms;
  for (let interval = 15; ; interval = Math.min(interval * 2, 120)) {
    signal.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (performance.now() >= deadline) throw error;
    }
    await delay(interval, signal);
  }
}

/** Gives up on `work` when `ms` have passed or the signal is aborted. */
export function within<T>(
  work: Promise<T>,
  ms: number,
  message: string,
  signal?: AbortSignal,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', giveUp);
    };
    const giveUp = (): void => {
      stop();
      reject(new Error(message));
    };
    const timer = setTimeout(giveUp, ms);
    signal?.addEventListener('abort', giveUp);
    void work.then(resolve, reject).finally(stop);
    if (signal?.aborted) giveUp();
  });
}
