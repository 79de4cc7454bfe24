import type { RunFeed, RunView } from '../core/run';
import type { Target } from '../core/target';
import type { Verdict } from '../core/verdict';

/** Makes the click that a run asks for, and waits for its verdict. The run has its own deadline. */
export function followRun(
  runs: RunFeed,
  id: string,
  click: (target: Target) => Promise<void>,
  signal: AbortSignal,
): Promise<Verdict> {
  return new Promise((resolve, reject) => {
    let answered = false;
    const stop = (): void => {
      unsubscribe();
      signal.removeEventListener('abort', abandon);
    };
    const fail = (error: unknown): void => {
      stop();
      reject(error instanceof Error ? error : new Error(String(error)));
    };
    const abandon = (): void => fail(signal.reason);
    const look = ({ id: changed, verdict, prompt }: RunView): void => {
      if (changed !== id) return;
      if (verdict) {
        stop();
        resolve(verdict);
      } else if (prompt && !answered) {
        answered = true;
        click(prompt.target).catch(fail);
      }
    };
    const unsubscribe = runs.subscribe(look);
    signal.addEventListener('abort', abandon);
    const run = runs.view(id);
    if (signal.aborted) abandon();
    else if (run) look(run);
    else fail(new Error('The run has expired.'));
  });
}
