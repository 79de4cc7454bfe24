import type { AgentMethod } from '../core/agent';
import { MachineError } from '../core/errors';
import { Listeners } from '../core/listeners';
import type { Greeting, Seat, SeatEvent, StageCall } from '../core/pairing';
import type { StageEvent } from '../core/stage';
import { delay, within } from '../core/waiting';
import { Disruptions } from './disruptions';
import type { Driver } from './driver';

/** A reload or a dropped connection is over well within this. */
const ABSENCE_MS = 4000;
/** The person may be reading a block page. */
export const RETURN_MINUTES = 2;
const LOAD_MS = 15_000;
const GONE = 'The paired tab has gone.';

interface Waiting {
  /** Even a tab that may have been closed has minutes to return, since there can be no new link. */
  patient?: boolean;
  /** Ends any wait for it. */
  stop?: AbortSignal;
}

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
  away?: Promise<void>;
  readonly #arrivals = new Listeners<string>();
  readonly #pending = new Map<number, Pending>();
  readonly #unsubscribe: () => void;
  #calls = 0;
  #connected = false;
  #wasAway = false;
  #load?: string;
  #pairing?: Promise<void>;
  #absence = new AbortController();

  constructor(
    private readonly seat: Seat,
    private readonly portal: string,
    private readonly waiting: Waiting = {},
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
    await this.away;
  }

  /** Waits through a reload or a dropped connection, and is sent again afterwards. */
  call(method: AgentMethod | 'load', args: unknown[], signal: AbortSignal): Promise<unknown> {
    if (!this.#connected && !this.away) return Promise.reject(new MachineError(GONE));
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
    await within(loading, LOAD_MS, '', signal).catch(() => {
      throw new MachineError('The paired browser did not load the portal.', 'Keep its tab open.');
    });
  }

  reopen(): Promise<void> {
    if (this.#connected || this.away) return Promise.resolve();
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
    this.#setConnected(false);
    this.#failCalls();
  }

  #setConnected(connected: boolean): void {
    this.#absence.abort();
    this.away = undefined;
    this.#connected = connected;
  }

  /** Their time limits would hold up a repair, or the command's end. A load may only be slow. */
  #failCalls(): void {
    for (const [id, { call, reject }] of this.#pending) {
      if (call.method === 'load') continue;
      this.#pending.delete(id);
      reject(new MachineError(GONE));
    }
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

  async #awaitReturn(patiently: boolean, back: AbortSignal): Promise<void> {
    const over = AbortSignal.any([back, this.waiting.stop ?? back]);
    await delay(ABSENCE_MS, over);
    if (patiently && !over.aborted) {
      this.#wasAway = true;
      this.events.emit({ type: 'away' });
      await delay(RETURN_MINUTES * 60_000, over);
    }
    if (back.aborted) return;
    this.away = undefined;
    this.events.emit({ type: 'lost' });
    this.#failCalls();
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
    this.#setConnected(event.type === 'connected');
    if (event.type === 'connected') return this.#welcome(event);
    this.#absence = new AbortController();
    const mayReturn = event.type === 'parked' || (!!this.waiting.patient && !event.resigned);
    this.away = this.#awaitReturn(mayReturn, this.#absence.signal);
  }

  #welcome({ load, stray, browser }: Greeting): void {
    const isNew = load !== this.#load;
    const wasSent = [...this.#pending.values()].some(({ call }) => call.method === 'load');
    const returned = this.#wasAway || (isNew && !stray && !wasSent && this.#load !== undefined);
    this.#wasAway = false;
    this.#load = load;
    this.description = `${browser}, guided`;
    // These come first, since they withdraw the calls of a step that has to start again.
    if (isNew && stray) this.events.emit({ type: stray });
    if (returned) this.events.emit({ type: 'returned' });
    for (const { call } of this.#pending.values()) {
      if (isNew && call.method === 'load') this.#hear({ type: 'result', id: call.id });
      else this.seat.send(call);
    }
    this.#arrivals.emit(load);
  }
}
