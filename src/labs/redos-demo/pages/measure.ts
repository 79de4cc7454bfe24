import { setup } from '../../kit/page';

export interface Trial {
  pattern: string;
  filler: string;
  longest: number;
}
export interface Point {
  length: number;
  ms: number;
}
export type Report = 'started' | Point | { error: string };
export type Ending =
  { kind: 'stalled' | 'finished'; length: number } | { kind: 'failed'; error: string };

export const LONGEST = 48;
export const LIMIT_MS = setup.pace === 'fast' ? 100 : 500;

// A busy machine can hold up any worker. So the limit applies only once several matches have been
// measurably slow, as a linear pattern's are not, and until then the page is patient.
const SLOW_MS = 2;
const SLOW_MATCHES = 3;
const PATIENCE_MS = 4000;

/** Times the pattern on ever longer inputs, until all are done or one takes too long. */
export function measure(
  pattern: string,
  filler: string,
  onPoint: (point: Point) => void,
): Promise<Ending> {
  return new Promise((resolve) => {
    const worker = new Worker(`${setup.base}/matcher.js`, { type: 'module' });
    let timer: number | undefined;
    let [done, slow] = [1, 0];
    const end = (ending: Ending): void => {
      clearTimeout(timer);
      worker.terminate();
      resolve(ending);
    };
    worker.addEventListener('error', () =>
      end({ kind: 'failed', error: 'The test could not start. Start the lab again.' }),
    );
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if (data !== 'started') {
        if ('error' in data) return end({ kind: 'failed', error: data.error });
        onPoint(data);
        done = data.length;
        if (data.ms >= SLOW_MS) slow += 1;
        if (done === LONGEST) return end({ kind: 'finished', length: done });
      }
      clearTimeout(timer);
      timer = window.setTimeout(
        () => end({ kind: 'stalled', length: done + 1 }),
        slow >= SLOW_MATCHES ? LIMIT_MS : PATIENCE_MS,
      );
    });
    worker.postMessage({ pattern, filler, longest: LONGEST } satisfies Trial);
  });
}
