import { messageOf } from '../core/errors';
import type { RunFeed } from '../core/run';
import type { Position } from '../core/show';
import { FRESH_START, type Checkpoint, type Stage } from '../core/stage';
import type { Target } from '../core/target';
import type { Verdict } from '../core/verdict';
import type { Scene } from '../scenario/scenario';
import type { Action, StepContext } from '../scenario/step';
import type { Board } from './board';
import { followRun } from './follow-run';

export interface Backstage {
  runs: RunFeed;
  board: Board;
  saveFile: StepContext['saveFile'];
}

/** How the presenter can cut a step short. */
export interface Tempo extends Pick<StepContext, 'signal' | 'wait'> {
  /** A pause that is only for the audience's sake. */
  linger: (ms: number) => Promise<void>;
}

/** How long the room sees a decoy before the stage falls for it. */
const BAIT_MS = 1500;
const noPause = (): Promise<void> => Promise.resolve();

interface SceneStart {
  checkpoint: Checkpoint;
  latestRun?: string;
}

/** Plays steps on one stage, and remembers how each scene began there. */
export class Performer {
  readonly #starts = new Map<number, SceneStart>([[0, { checkpoint: FRESH_START }]]);
  #latestRun?: string;
  #pausedOn?: string;

  constructor(
    readonly stage: Stage,
    private readonly backstage: Backstage,
  ) {}

  /** `at` is absent off script, where a verdict is shown but no `expect` looks at it. */
  async perform(action: Action, tempo: Tempo, at?: Position): Promise<void> {
    const { stage } = this;
    const { runs, board, saveFile } = this.backstage;
    const post = (id: string, verdict: Verdict | undefined): void => {
      if (at) this.#latestRun = id;
      if (verdict) board.post(id, { stage: stage.role, at, verdict });
    };
    const takeBait = async (target: Target): Promise<void> => {
      await tempo.linger(BAIT_MS);
      if (!tempo.signal.aborted) await stage.click(target);
    };
    // If this step fails, an older verdict must not answer for it.
    if (at && action.givesVerdict) this.#latestRun = undefined;
    await action.run({
      ...tempo,
      stage,
      saveFile,
      followRun: async (id) => post(id, await followRun(runs, id, takeBait, tempo.signal)),
      recordSimulation: (type, blocked) => {
        const run = runs.recordSimulation(type, blocked);
        post(run.id, run.verdict);
      },
      latestVerdict: () => runs.view(this.#latestRun ?? '')?.verdict,
    });
  }

  async enter(scene: number): Promise<void> {
    const [checkpoint] = await Promise.all([this.stage.checkpoint(), this.stage.clear()]);
    this.#starts.set(scene, { checkpoint, latestRun: this.#latestRun });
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
    await this.stage.clear();
    await this.stage.restore(start?.checkpoint ?? FRESH_START);
    this.#latestRun = start?.latestRun;
    this.#pausedOn = undefined;

    const troubles: string[] = [];
    for (let scene = from; scene <= to.scene; scene += 1) {
      signal.throwIfAborted();
      if (scene > from) await this.enter(scene);
      const steps = scenes[scene]?.steps.slice(0, scene === to.scene ? to.step : undefined) ?? [];
      for (const [index, step] of steps.entries()) {
        const at = { scene, step: index };
        const status = this.backstage.board.resultAt(at)?.status ?? 'passed';
        if (step.passive || status !== 'passed') continue;
        signal.throwIfAborted();
        await this.perform(step, { signal, wait: noPause, linger: noPause }, at).catch(
          (error: unknown) => {
            troubles.push(`line ${step.line}: ${messageOf(error)}`);
          },
        );
      }
    }
    signal.throwIfAborted();
    return troubles;
  }

  async pause(): Promise<void> {
    this.#pausedOn = (await this.stage.checkpoint()).address;
  }

  /** Back to the page that the show was on, keeping whatever the presenter changed meanwhile. */
  async resume(): Promise<void> {
    const address = this.#pausedOn;
    if (address && address !== (await this.stage.checkpoint()).address)
      await this.stage.open(address);
  }
}
