const MOST_LOSSES = 4;
const WINDOW_MS = 20_000;

/** Tells a browser that was closed once from one that crashes each time it is opened. */
export class LossCount {
  #times: number[] = [];

  get isLooping(): boolean {
    return this.#times.length >= MOST_LOSSES;
  }

  add(now: number): void {
    this.#times = [...this.#times.filter((at) => now - at < WINDOW_MS), now];
  }

  forget(): void {
    this.#times = [];
  }
}
