import type { ConnectOverCDPTransport } from 'playwright-core';
import { UNHEARD_ID } from './transports';

/**
 * Cuts off a browser that has frozen whole. One that is merely slow, or whose page hangs, still says
 * its version. An idle one is asked nothing, since a system dialog may be what holds it.
 */
export class Watchdog {
  /** To be used in place of the line that it was given. */
  readonly line: ConnectOverCDPTransport;
  /** How many seconds of silence are too many. A browser that is starting has limits of its own. */
  patience = Infinity;
  hasCutOff = false;
  #clock?: NodeJS.Timeout;
  #closed = false;

  constructor(
    private readonly watched: ConnectOverCDPTransport,
    private readonly cutOff: () => void,
  ) {
    this.line = {
      send: (message) => {
        watched.send(message);
        if (!this.#closed) this.#clock ??= this.#startClock();
      },
      close: () => watched.close(),
    };
    watched.onmessage = (message) => {
      this.#stopClock();
      this.line.onmessage?.(message);
    };
    watched.onclose = () => {
      this.#closed = true;
      this.#stopClock();
      this.line.onclose?.();
    };
  }

  /** It counts ticks, so that a laptop's sleep or a stall in this process passes for one second. */
  #startClock(): NodeJS.Timeout {
    let seconds = 0;
    return setInterval(() => {
      seconds += 1;
      if (seconds === 1) this.watched.send({ id: UNHEARD_ID, method: 'Browser.getVersion' });
      if (seconds < this.patience) return;
      this.#stopClock();
      this.hasCutOff = true;
      this.cutOff();
    }, 1000).unref();
  }

  #stopClock(): void {
    clearInterval(this.#clock);
    this.#clock = undefined;
  }
}
