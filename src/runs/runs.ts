import { Listeners } from '../core/listeners';
import type { RunView } from '../core/run';
import { Run, type Hosted } from './run';

const LIFETIME_MS = 4 * 60 * 60_000;
const MOST_RUNS = 2000;
const MARKER_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** Refusals by the browser itself. The other ERR_BLOCKED_BY_* codes come from a site's headers. */
const BROWSER_REFUSAL = /ERR_BLOCKED_BY_(CLIENT|ADMINISTRATOR)/;

export interface RunSources {
  now: () => number;
  randomBytes: (length: number) => Buffer;
}

/** The live runs of one server. The oldest give way when there are too many. */
export class Runs {
  readonly #runs = new Map<string, Run>();
  readonly #changes = new Listeners<RunView>();
  readonly subscribe = this.#changes.add;

  constructor(private readonly sources: RunSources) {}

  get(id: string): Run | undefined {
    const run = this.#runs.get(id);
    return run && this.sources.now() - run.startedAt < LIFETIME_MS ? run : undefined;
  }

  view(id: string): RunView | undefined {
    return this.get(id)?.view;
  }

  /** A stage saw a request of this run fail. */
  noteFailedRequest(run: Run, host: string, toOutsider: boolean, error: string): void {
    const code = error.replace('net::', '');
    if (toOutsider && BROWSER_REFUSAL.test(code)) {
      run.observe({ kind: 'refused', text: `The browser refused to contact ${host} (${code}).` });
    } else if (!/ERR_ABORTED|ERR_BLOCKED_BY_(RESPONSE|CSP|ORB)|^csp$/.test(code)) {
      run.observe({ kind: 'fault', text: `A request to ${host} failed with ${code}.` });
    }
  }

  close(): void {
    for (const run of this.#runs.values()) run.dispose();
    this.#runs.clear();
  }

  create(lab: string, manifest: Hosted | undefined, defence: boolean): Run {
    for (const [id, run] of this.#runs) {
      if (this.#runs.size < MOST_RUNS && this.get(id)) break;
      run.dispose();
      this.#runs.delete(id);
    }
    const { now, randomBytes } = this.sources;
    const letters = Array.from(
      randomBytes(12),
      (byte) => MARKER_LETTERS[byte % MARKER_LETTERS.length],
    ).join('');
    const run = new Run({
      id: randomBytes(16).toString('hex'),
      marker: `DEMO${letters.replace(/.{4}/g, '-$&')}`,
      lab,
      manifest,
      defence,
      now,
      onChange: (changed) => this.#changes.emit(changed.view),
    });
    this.#runs.set(run.id, run);
    return run;
  }
}
