import { explain } from '../core/errors';
import type { Position } from '../core/show';
import type { Dressing, Pace, Stage } from '../core/stage';
import { delay } from '../core/waiting';
import type { Scene } from '../scenario/scenario';
import type { Action } from '../scenario/step';
import { Performer, type Backstage } from './performer';

/** All the stages of a show, moved as one. */
export class Company {
  readonly #performers: Performer[];
  #action = new AbortController();
  #hurry = new AbortController();
  #replaying = false;

  constructor(
    stages: Stage[],
    private readonly backstage: Backstage,
    private readonly pace: Pace,
  ) {
    this.#performers = stages.map((stage) => new Performer(stage, backstage));
  }

  /** Aborted by the next `interrupt`. */
  get signal(): AbortSignal {
    return this.#action.signal;
  }

  interrupt(): void {
    this.#action.abort();
    this.#action = new AbortController();
    this.hurry();
    for (const { stage } of this.#performers) stage.interrupt();
  }

  /** Finishes the step under way at full speed. */
  hurry(): void {
    this.#hurry.abort();
    this.#setPace('fast');
  }

  perform(action: Action, hurried: boolean, at?: Position): Promise<void> {
    this.#hurry = new AbortController();
    this.#setPace(this.pace);
    if (hurried) this.hurry();
    const hurry = this.#hurry.signal;
    const wait = (ms: number): Promise<void> => delay(ms, hurry);
    const tempo = {
      signal: this.signal,
      wait,
      linger: (ms: number) => wait(this.pace === 'human' ? ms : 0),
    };
    return this.#each((performer) => performer.perform(action, tempo, at));
  }

  enter(scene: number): Promise<void> {
    return this.#each((performer) => performer.enter(scene));
  }

  forgetAfter(scene: number): void {
    for (const performer of this.#performers) performer.forgetAfter(scene);
  }

  /** Puts every stage in the state that this position needs, opening any that was lost. */
  async rebuild(scenes: Scene[], to: Position): Promise<void> {
    const { signal } = this;
    this.#setPace('fast');
    await this.#each(({ stage }) => stage.reopen());
    this.#replaying = this.#performers.some((performer) => performer.mustReplay(to));
    try {
      await this.drawCurtain();
      await this.#each(async (performer) => {
        const [trouble] = await performer.rebuild(scenes, to, signal);
        if (trouble)
          this.backstage.board.notify(
            'warning',
            `An earlier step failed on the way here, at ${trouble}`,
          );
      });
    } finally {
      this.#replaying = false;
      if (!signal.aborted) await this.drawCurtain();
    }
  }

  drawCurtain(): Promise<void> {
    const { blank } = this.backstage.board.state;
    return this.#dress({ curtain: blank ? 'blank' : this.#replaying ? 'busy' : 'none' });
  }

  async pause(): Promise<void> {
    await this.#dress({ paused: true });
    await this.#each((performer) => performer.pause());
  }

  async resume(): Promise<void> {
    await this.#each((performer) => performer.resume()).finally(() =>
      this.#dress({ paused: false }),
    );
  }

  prefetch(scenes: Scene[]): void {
    const paths = new Set(scenes.flatMap(({ steps }) => steps.flatMap(({ opens }) => opens ?? [])));
    // Only a head start: a page that was not loaded ahead is loaded on its cue.
    for (const { stage } of this.#performers) stage.prefetch([...paths]).catch(() => undefined);
  }

  #dress(change: Partial<Dressing>): Promise<void> {
    return this.#each(({ stage }) => stage.dress(change));
  }

  #setPace(pace: Pace): void {
    for (const { stage } of this.#performers) stage.setPace(pace);
  }

  /** Lets every stage finish before it reports a failure, so that none is left mid-step. */
  async #each(work: (performer: Performer) => Promise<void>): Promise<void> {
    const results = await Promise.allSettled(this.#performers.map(work));
    for (const [index, result] of results.entries()) {
      if (result.status === 'fulfilled') continue;
      if (results.length === 1) throw result.reason;
      throw new Error(`${this.#performers[index]?.stage.role}: ${explain(result.reason)}`);
    }
  }
}
