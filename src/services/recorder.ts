import { isOn } from '../core/flags';
import type { Verdict } from '../core/verdict';
import { Log, type Entry } from '../store/logs';
import { pruneLogs } from './change';
import type { LiveStore } from './live-store';

const BATCH_MS = 250;
const PRUNE_MS = 600_000;
const MOST_WAITING = 5000;

type Waiting = { [Name in 'opens' | 'verdicts' | 'denials']: Entry<Name>[] } & {
  linkOpens: string[];
};
const nothing = (): Waiting => ({ opens: [], verdicts: [], denials: [], linkOpens: [] });

/** Writes down what happens on a server, in batches. A disk that is full costs figures, and never a visit. */
export class Recorder {
  #waiting = nothing();
  #writing = Promise.resolve();
  #timer?: NodeJS.Timeout;
  // Not at once, since a show's start is no time to read the logs.
  readonly #pruning = setInterval(() => this.#prune(), PRUNE_MS).unref();

  constructor(private readonly live: LiveStore) {}

  opened(entry: Omit<Entry<'opens'>, 'at'>): void {
    if (this.#counting) this.#add(this.#waiting.opens, { at: new Date().toISOString(), ...entry });
  }

  linkOpened(id: string): void {
    if (this.#counting) this.#add(this.#waiting.linkOpens, id);
  }

  /** A later verdict of the same run replaces this one. */
  verdict(run: string, { lab, outcome, by, basis }: Omit<Verdict, 'evidence'>): void {
    if (this.#counting)
      this.#add(this.#waiting.verdicts, {
        at: new Date().toISOString(),
        run,
        lab,
        outcome,
        by,
        basis,
      });
  }

  denied(ip: string, wanted: string): void {
    this.#add(this.#waiting.denials, { at: new Date().toISOString(), ip, wanted });
  }

  /** Resolves once all that has happened so far can be read. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { linkOpens, ...logs } = this.#waiting;
    this.#waiting = nothing();
    // Each has a turn of its own, so that a file which fails costs no other.
    for (const name of ['opens', 'verdicts', 'denials'] as const)
      if (logs[name].length > 0)
        this.#inTurn(() => new Log(this.live.folder, name).append(...logs[name]));
    if (linkOpens.length > 0)
      this.#inTurn(() =>
        this.live.mutate(({ links }) => {
          for (const link of links) link.opens += linkOpens.filter((id) => id === link.id).length;
        }),
      );
    return this.#writing;
  }

  #prune(): void {
    this.#inTurn(() => pruneLogs(this.live.folder, this.live.data, new Date()));
  }

  /** It prunes too, since a laptop's server may never run for long enough. */
  close(): Promise<void> {
    clearInterval(this.#pruning);
    this.#prune();
    return this.flush();
  }

  get #counting(): boolean {
    return isOn(this.live.data.flags, 'analytics');
  }

  #add<T>(list: T[], entry: T): void {
    if (list.length < MOST_WAITING) list.push(entry);
    this.#timer ??= setTimeout(() => void this.flush(), BATCH_MS).unref();
  }

  #inTurn(work: () => Promise<unknown>): void {
    this.#writing = this.#writing.then(work).then(
      () => undefined,
      (error: unknown) => this.live.faults.emit(error),
    );
  }
}
