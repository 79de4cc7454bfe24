import type { AgentMethod } from '../core/agent';
import { Listeners } from '../core/listeners';
import type { Seat, SeatEvent, StageCall } from '../core/pairing';
import type { StageEvent } from '../core/stage';
import { within } from '../core/waiting';
import { Disruptions } from './disruptions';
import type { Driver } from './driver';

/** A reload or a dropped connection is over well within this. */
const ABSENCE_MS = 4000;
const LOAD_MS = 15_000;

interface Pending {
  call: StageCall;
  resolve: (value: unknown) => void;
  reject: (error: Error) => void;
}

/** Reaches whichever browser opened the pairing link, through the page's own socket. */
export class GuidedDriver implements Driver {
  readonly events = new Listeners<StageEvent>();
  readonly disruptions = new Disruptions(this.events);
  description = 'a guided browser';
  readonly #arrivals = new Listeners<string>();
  readonly #pending = new Map<number, Pending>();
  readonly #unsubscribe: () => void;
  #calls = 0;
  #connected = false;
  #load?: string;
  #pairing?: Promise<void>;
  #absence?: NodeJS.Timeout;

  constructor(
    private readonly seat: Seat,
    private readonly portal: string,
  ) {
    this.#unsubscribe = seat.subscribe((event) => this.#hear(event));
  }

  url(): string {
    return this.portal;
  }

  tabUrl(): undefined {
    return undefined;
  }

  async catchUp(): Promise<void> {
    if (this.#absence) await this.#arrival(() => true);
  }

  /** Waits through a reload or a dropped connection, and is sent again afterwards. */
  call(method: AgentMethod | 'load', args: unknown[], signal: AbortSignal): Promise<unknown> {
    this.#calls += 1;
    const call = { id: this.#calls, method, args };
    const forget = (): void => void this.#pending.delete(call.id);
    signal.addEventListener('abort', forget);
    return new Promise((resolve, reject) => {
      this.#pending.set(call.id, { call, resolve, reject });
      this.seat.send(call);
    }).finally(() => signal.removeEventListener('abort', forget));
  }

  async load(url: string, signal: AbortSignal): Promise<void> {
    const before = this.#load;
    const loading = Promise.all([
      this.#arrival((load) => load !== before),
      this.call('load', [url], signal),
    ]);
    await within(loading, LOAD_MS, 'The paired browser did not load the portal.', signal);
  }

  reopen(): Promise<void> {
    if (this.#connected || this.#absence) return Promise.resolve();
    if (this.#pairing) return this.#pairing;
    const link = this.seat.pairingLink();
    const text = `Open this link in the browser that should be the stage. It works once: ${link}`;
    this.events.emit({ type: 'question', question: { text, link, takesReply: false } });
    this.#pairing = this.#arrival(() => true).then(() => {
      this.#pairing = undefined;
      this.events.emit({ type: 'question' });
    });
    return this.#pairing;
  }

  /** The browser is the person's own, so it stays open, with nothing of the show left on it. */
  async close(): Promise<void> {
    if (this.#connected) {
      await within(this.call('leave', [], new AbortController().signal), 1000, 'No answer.').catch(
        () => undefined,
      );
    }
    this.#unsubscribe();
    // Their time limits would keep the command from ending.
    for (const { reject } of this.#pending.values()) reject(new Error('The show is over.'));
    clearTimeout(this.#absence);
  }

  #arrival(wanted: (load: string) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.#arrivals.add((load) => {
        if (!wanted(load)) return;
        stop();
        resolve();
      });
    });
  }

  #hear(event: SeatEvent): void {
    if (event.type === 'clicker' || event.type === 'traversed') return this.events.emit(event);
    if (event.type === 'lost-code') return this.disruptions.report();
    if (event.type === 'result') {
      const pending = this.#pending.get(event.id);
      this.#pending.delete(event.id);
      return event.error === undefined
        ? pending?.resolve(event.value)
        : pending?.reject(new Error(event.error));
    }
    clearTimeout(this.#absence);
    this.#absence = undefined;
    this.#connected = event.type === 'connected';
    if (event.type === 'disconnected') {
      this.#absence = setTimeout(() => {
        this.#absence = undefined;
        this.events.emit({ type: 'lost' });
      }, ABSENCE_MS);
      return;
    }
    const isNew = event.load !== this.#load;
    this.#load = event.load;
    this.description = `${event.browser}, guided`;
    // This comes first, since it withdraws the calls of a step that has to start again.
    if (isNew && event.reloaded) this.events.emit({ type: 'reloaded' });
    for (const { call } of this.#pending.values()) {
      if (isNew && call.method === 'load') this.#hear({ type: 'result', id: call.id });
      else this.seat.send(call);
    }
    this.#arrivals.emit(event.load);
  }
}
