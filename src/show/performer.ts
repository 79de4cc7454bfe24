import { messageOf } from '../core/errors';
import type { RunFeed } from '../core/run';
import type { Position } from '../core/show';
import { FRESH_START, type Checkpoint, type Stage } from '../core/stage';
import type { Scene, Step } from '../scenario/scenario';
import type { Action, Tempo } from '../scenario/step';
import type { Board } from './board';
import { Bookmark } from './bookmark';
import { followRun } from './follow-run';
import { Homing } from './homing';
import { notingDialogs } from './note-dialogs';
import type { Files } from './show-files';
import { untilLeft } from './until-left';

export interface Backstage {
  runs: RunFeed;
  board: Board;
}

interface SceneStart {
  checkpoint: Checkpoint;
  latestRun?: string;
  home?: Bookmark;
}

const noPause = (): Promise<void> => Promise.resolve();

/** Plays steps on one stage, and remembers how each scene began there. */
export class Performer {
  readonly #starts = new Map<number, SceneStart>([[0, { checkpoint: FRESH_START }]]);
  /** The run of each step, for when a replay passes over that step. */
  readonly #runOf = new WeakMap<Action, string>();
  readonly #homing: Homing;
  #latestRun?: string;
  #pausedOn?: Bookmark;

  constructor(
    readonly stage: Stage,
    private readonly files: Files,
    private readonly backstage: Backstage,
  ) {
    this.#homing = new Homing(stage, (home) => this.#cameBack(home));
  }

  /**
   * `at` is absent off script, where a verdict is shown but no `expect` looks at it. A `replay` is
   * behind the curtain: its verdict takes the place of the one that was `seen`, or is left out of the feed.
   */
  async perform(
    action: Action,
    tempo: Tempo,
    at?: Position,
    replay?: 'seen' | 'unseen',
  ): Promise<void> {
    const { stage, files } = this;
    const { runs, board } = this.backstage;
    const post = (id: string): void => {
      const verdict = runs.view(id)?.verdict;
      const entry = verdict && { stage: stage.traits.name, title: action.description, at, verdict };
      if (entry && replay !== 'unseen') board.post(id, entry, replay === 'seen');
      if (!at || !action.givesVerdict) return;
      this.#latestRun = id;
      this.#runOf.set(action, id);
    };
    // If this step fails, an older verdict must not answer for it.
    if (at && action.givesVerdict) this.#latestRun = undefined;
    const run = (noteDialogsIn: (run: string) => void): Promise<void> =>
      action
        .run({
          ...tempo,
          stage: untilLeft(stage, tempo.signal),
          runs,
          files,
          async followRun(id) {
            noteDialogsIn(id);
            const verdict = await followRun(runs, id, stage, tempo);
            post(id);
            return verdict;
          },
          note(name, observation) {
            const id = runs.start(name);
            runs.observe(id, observation);
            post(id);
          },
          latestVerdict: () => runs.view(this.#latestRun ?? '')?.verdict,
        })
        .catch(async (error: unknown) => {
          if (!tempo.signal.aborted) await stage.catchUp();
          await stage.revive();
          throw error;
        })
        .finally(() => files.tidy());
    const play = (): Promise<void> => notingDialogs(stage, runs, run);
    await (at ? this.#homing.play(action, tempo.signal, play) : play());
  }

  async enter(scene: number): Promise<void> {
    const { stage } = this;
    const take = (): Promise<[Checkpoint, Bookmark | undefined, void]> =>
      Promise.all([stage.checkpoint(), this.#homing.home, stage.clear()]);
    const [checkpoint, home] = await this.#evenIfStuck(take);
    this.#starts.set(scene, { checkpoint, latestRun: this.#latestRun, home });
  }

  /** Drops the starting states that a change to this scene makes untrue. */
  forgetAfter(scene: number): void {
    for (const index of this.#starts.keys()) if (index > scene) this.#starts.delete(index);
  }

  /** Whether getting to this position means replaying steps. */
  mustReplay(to: Position): boolean {
    return to.step > 0 || !this.#starts.has(to.scene);
  }

  /** Restores the nearest starting state, and replays from there. Gives what went wrong. */
  async rebuild(scenes: Scene[], to: Position, signal: AbortSignal): Promise<string[]> {
    const from = Math.max(...[...this.#starts.keys()].filter((scene) => scene <= to.scene));
    const start = this.#starts.get(from);
    await this.#evenIfStuck(async () => {
      await this.stage.clear();
      await this.stage.restore(start?.checkpoint ?? FRESH_START);
    });
    this.#latestRun = start?.latestRun;
    this.#pausedOn = undefined;
    this.#homing.home = start?.home && Promise.resolve(start.home);

    const troubles: string[] = [];
    for (let scene = from; scene <= to.scene; scene += 1) {
      signal.throwIfAborted();
      if (scene > from) await this.enter(scene);
      const steps = scenes[scene]?.steps.slice(0, scene === to.scene ? to.step : undefined) ?? [];
      for (const [index, step] of steps.entries()) {
        signal.throwIfAborted();
        await this.#replay(step, { scene, step: index }, signal).catch((error: unknown) => {
          troubles.push(`line ${step.line}: ${messageOf(error)}`);
        });
      }
    }
    signal.throwIfAborted();
    return troubles;
  }

  /** The show waits, and the presenter may use the browser. */
  rest(signal: AbortSignal): Promise<void> {
    return this.#homing.rest(signal);
  }

  async pause(): Promise<void> {
    this.#pausedOn = await Bookmark.of(this.stage);
  }

  async resume(): Promise<void> {
    const then = this.#pausedOn;
    if (await then?.isLeft()) await then?.reopen();
  }

  /** Does it again if the page had to be freed. One that cannot be is lost, and the show reopens it. */
  #evenIfStuck<T>(work: () => Promise<T>): Promise<T> {
    return work().catch(async (error: unknown) => {
      if (await this.stage.revive()) return work();
      throw error;
    });
  }

  /** A scene that began on the presenter's page would begin there again after Back. */
  #cameBack(home: Bookmark): void {
    const { address, scroll } = home.place;
    for (const start of this.#starts.values())
      if (start.home === home) start.checkpoint = { ...start.checkpoint, address, scroll };
    this.backstage.board.notify(
      'info',
      'The browser was on another page, so the show went back to its own.',
    );
  }

  /** Nobody is asked for a gesture behind the curtain. Such a step keeps the verdict it had. */
  async #replay(step: Step, at: Position, signal: AbortSignal): Promise<void> {
    const status = this.backstage.board.resultAt(at)?.status;
    const tempo = { signal, wait: noPause, linger: noPause };
    const needsPerson = step.byHand && this.stage.traits.guided;
    const worked = status === undefined || status === 'passed';
    if (worked && !step.passive && !needsPerson)
      return this.perform(step, tempo, at, status ? 'seen' : 'unseen');
    if (step.givesVerdict) this.#latestRun = this.#runOf.get(step);
    if (needsPerson && step.opens) await this.stage.open(step.opens);
  }
}
