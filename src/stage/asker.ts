import type { GestureResult, Reply } from '../core/gesture';
import type { Listeners } from '../core/listeners';
import type { StageEvent } from '../core/stage';
import { delay } from '../core/waiting';

const LOOK_MS = 80;
/** How long a show with no presenter waits for the person at a guided browser. */
const UNATTENDED_MS = 120_000;

/** Puts a question to the console, and waits for whichever settles it first: console or page. */
export class Asker {
  #settle?: (result: GestureResult) => void;

  constructor(
    private readonly events: Listeners<StageEvent>,
    private readonly attended: boolean,
  ) {}

  reply(reply?: Reply): void {
    this.#settle?.({ answer: reply ?? 'done' });
  }

  /** Each of `looks` asks a page how things stand. A page that cannot say is asked again. */
  async ask(
    text: string,
    signal: AbortSignal,
    looks: (() => Promise<GestureResult | undefined>)[],
  ): Promise<GestureResult> {
    signal.throwIfAborted();
    const over = new AbortController();
    const result = new Promise<GestureResult>((resolve, reject) => {
      this.#settle = resolve;
      signal.addEventListener('abort', () => reject(new Error('The question was withdrawn.')), {
        signal: over.signal,
      });
      if (!this.attended)
        void delay(UNATTENDED_MS, over.signal).then(() => resolve({ answer: 'unanswered' }));
      for (const look of looks) {
        void (async () => {
          while (!over.signal.aborted) {
            const seen = await look().catch(() => undefined);
            if (seen) resolve(seen);
            await delay(LOOK_MS, over.signal);
          }
        })();
      }
    });
    this.events.emit({ type: 'question', question: { text, takesReply: true } });
    try {
      return await result;
    } finally {
      over.abort();
      this.#settle = undefined;
      this.events.emit({ type: 'question' });
    }
  }
}
