import { explain } from '../core/errors';
import type { Position, StepStatus } from '../core/show';
import { Skipped } from '../scenario/replies';
import type { Scenario, Step } from '../scenario/scenario';
import type { Board } from './board';
import type { Company } from './company';
import { carryOver, firstChange, formerPlace } from './revision';

/** How far ahead pages are loaded. A long scenario's, all at once, would hold up its next cue. */
const SCENES_AHEAD = 5;

export interface Failure {
  step: Step;
  error: string;
}

/** Where the show is in its scenario, and the moves from there. */
export class Playhead {
  /** At the start of a scene that was reached by going back or jumping. */
  #parked = false;

  constructor(
    private scenario: Scenario,
    private readonly board: Board,
    private readonly company: Company,
    private readonly now: () => number,
  ) {}

  get position(): Position {
    return this.board.state.position;
  }

  get atEnd(): boolean {
    return !this.#step && this.position.scene === this.scenario.scenes.length - 1;
  }

  /** Whether the next move is the presenter's to call. */
  get atGate(): boolean {
    return this.#parked || (this.#step?.waitsForPresenter ?? !this.#step);
  }

  /** Whether the audience has just been shown something that a report should picture. */
  get atHighlight(): boolean {
    const { scene, step } = this.position;
    const last = this.scenario.scenes[scene]?.steps[step - 1];
    return last !== undefined && (last.givesVerdict ?? !this.#step);
  }

  get #step(): Step | undefined {
    return this.scenario.scenes[this.position.scene]?.steps[this.position.step];
  }

  /** Enters the next scene, or plays one step. An interrupted step leaves no trace. */
  async advance(hurried: boolean): Promise<Failure | undefined> {
    const [at, step] = [this.position, this.#step];
    const { signal } = this.company;
    if (this.#parked) {
      this.#parked = false;
      return undefined;
    }
    if (!step) {
      await this.company.enter(at.scene + 1);
      if (!signal.aborted) this.board.update({ position: { scene: at.scene + 1, step: 0 } });
      return undefined;
    }

    const started = this.now();
    let status: StepStatus = 'passed';
    let error: string | undefined;
    try {
      await this.company.perform(step, hurried, at);
    } catch (thrown) {
      [status, error] =
        thrown instanceof Skipped ? ['skipped', undefined] : ['failed', explain(thrown)];
    }
    if (signal.aborted) return undefined;
    this.board.mark(at, { status, ms: this.now() - started, error });
    if (error !== undefined) return { step, error };
    this.pass();
    return undefined;
  }

  /** Moves past the current step. One that has no result yet counts as skipped. */
  pass(): void {
    const at = this.position;
    if (!this.#step) return;
    if (!this.board.resultAt(at)?.status) this.board.mark(at, { status: 'skipped', ms: 0 });
    this.board.update({ position: { ...at, step: at.step + 1 } });
  }

  async goTo(scene: number, park: boolean): Promise<void> {
    this.#parked = park;
    this.board.update({ position: { scene, step: 0 }, phase: 'restoring' });
    this.board.relist(this.scenario, (at) => (at.scene < scene ? at : undefined));
    await this.rebuild();
  }

  /** The start of this scene, or of the one before if this one has not begun. */
  back(): Promise<void> {
    const { scene, step } = this.position;
    return this.goTo(step > 0 || !this.#parked ? scene : Math.max(0, scene - 1), true);
  }

  rebuild(): Promise<void> {
    this.board.update({ phase: 'restoring' });
    return this.company.rebuild(this.scenario.scenes, this.position);
  }

  prefetch(): void {
    const { scene } = this.position;
    this.company.prefetch(this.scenario.scenes.slice(scene, scene + SCENES_AHEAD));
  }

  replace(scenario: Scenario): void {
    const [from, to] = [this.scenario.scenes, scenario.scenes];
    const position = carryOver(from, to, this.position);
    this.scenario = scenario;
    this.company.forgetAfter(firstChange(from, to));
    this.board.relist(scenario, (at) => formerPlace(from, to, at));
    this.board.update({ position });
  }
}
