import { Listeners } from '../core/listeners';
import type { RunPace, RunView, SavedFile } from '../core/run';
import { Run, type Hosted } from './run';
import { ofDownload } from './sightings';

const LIFETIME_MS = 4 * 60 * 60_000;
const MOST_RUNS = 2000;
const MARKER_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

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

  /** A stage saw a download end. A lab's file has its run's marker in its name. */
  noteDownload(file: SavedFile): void {
    const run = [...this.#runs.values()].find(({ marker }) => file.name.includes(marker));
    run?.observe(ofDownload(file, run.marker));
  }

  close(): void {
    for (const run of this.#runs.values()) run.dispose();
    this.#runs.clear();
  }

  create(
    lab: string,
    manifest: Hosted | undefined,
    defence: boolean,
    pace: RunPace = 'human',
  ): Run {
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
      pace,
      now,
      onChange: (changed) => this.#changes.emit(changed.view),
    });
    this.#runs.set(run.id, run);
    return run;
  }
}
