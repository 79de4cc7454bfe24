import { explain } from '../core/errors';
import type { Reply } from '../core/gesture';
import type { Position } from '../core/show';
import { badgeOf, type Dressing, type Pace, type Stage } from '../core/stage';
import type { Verdict } from '../core/verdict';
import { delay } from '../core/waiting';
import { Skipped } from '../scenario/replies';
import type { Scene } from '../scenario/scenario';
import type { Action } from '../scenario/step';
import { Performer, type Backstage } from './performer';
import { NO_FILES, ShowFiles, type Folders } from './show-files';

/** All the stages of a show, moved as one. */
export class Company {
  readonly #performers: Performer[];
  #action = new AbortController();
  #hurry = new AbortController();
  #replaying = false;
  /** The stages that have got through a step on which another failed. A retry spares them. */
  #through?: { action: Action; performers: Set<Performer> };

  constructor(
    stages: Stage[],
    private readonly backstage: Backstage,
    folders: Folders | undefined,
    private readonly pace: Pace,
  ) {
    this.#performers = stages.map(
      (stage, index) =>
        new Performer(
          stage,
          folders ? new ShowFiles(folders, index === 0 ? '' : '-protected') : NO_FILES,
          backstage,
        ),
    );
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

  catchUp(): Promise<void> {
    return this.#each(({ stage }) => stage.catchUp());
  }

  comeForward(): Promise<void> {
    return this.#each(({ stage }) => stage.comeForward());
  }

  /** Finishes the step under way at full speed. */
  hurry(): void {
    this.#hurry.abort();
    this.#setPace('fast');
  }

  async perform(action: Action, hurried: boolean, at?: Position): Promise<void> {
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
    const through =
      this.#through?.action === action
        ? this.#through
        : { action, performers: new Set<Performer>() };
    if (at) this.#through = through;
    await this.#each(async (performer) => {
      if (!through.performers.has(performer)) await performer.perform(action, tempo, at);
      through.performers.add(performer);
    }, action.exclusive);
  }

  /** Tells whether a stage was waiting for a reply. */
  reply(reply: Reply): boolean {
    const question = this.backstage.board.state.questions.find(({ takesReply }) => takesReply);
    this.#performers.find(({ stage }) => stage.traits.name === question?.stage)?.stage.reply(reply);
    return question !== undefined;
  }

  /** A late marker overturns a verdict, for the presenter and for the room. */
  revise(run: string, verdict: Verdict): void {
    this.backstage.board.revise(run, verdict);
    for (const { stage } of this.#performers) stage.reviseBadge(badgeOf(run, verdict));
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
    this.#through = undefined;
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

  handOver(toPresenter: boolean): void {
    for (const { stage } of this.#performers) stage.handOver(toPresenter);
  }

  rest(signal: AbortSignal): Promise<void> {
    return this.#each((performer) => performer.rest(signal));
  }

  async pause(): Promise<void> {
    await this.#dress({ paused: true });
    await this.#each((performer) => performer.pause());
  }

  async resume(): Promise<void> {
    await this.comeForward();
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
  async #each(work: (performer: Performer) => Promise<void>, inTurn = false): Promise<void> {
    const { signal } = this;
    const failures: { name: string; error: unknown }[] = [];
    const attempt = (performer: Performer): Promise<unknown> =>
      work(performer).catch((error: unknown) =>
        failures.push({ name: performer.stage.traits.name, error }),
      );
    if (inTurn)
      for (const performer of this.#performers) await (signal.aborted || attempt(performer));
    else await Promise.all(this.#performers.map(attempt));

    const faults = failures.filter(({ error }) => !(error instanceof Skipped));
    if (this.#performers.length > 1 && faults.length > 0) {
      throw new Error(
        faults.map(({ name, error }) => `In the ${name} browser: ${explain(error)}`).join(' '),
      );
    }
    if (failures[0]) throw failures[0].error;
  }
}
