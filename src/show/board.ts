import type { Question } from '../core/gesture';
import { Listeners } from '../core/listeners';
import type { FeedEntry, Notice, Position, SceneView, ShowState, StepView } from '../core/show';
import type { Verdict } from '../core/verdict';
import type { Scenario } from '../scenario/scenario';

type Result = Pick<StepView, 'status' | 'ms' | 'error'>;

function sceneViews(
  scenario: Scenario,
  resultOf: (at: Position) => Result | undefined,
): SceneView[] {
  return scenario.scenes.map(({ title, notes, steps }, scene) => ({
    title,
    notes,
    steps: steps.map(({ verb, description, file, line }, step) => {
      const { status, ms, error } = resultOf({ scene, step }) ?? {};
      return { verb, description, file, line, status, ms, error };
    }),
  }));
}

/** A show's one state. Each change makes a new object, so views can compare by identity. */
export class Board {
  readonly changes = new Listeners();
  standing?: Notice;
  #state: ShowState;
  /** The run behind each entry of the feed. */
  #runs: string[] = [];
  #notices = 0;

  constructor(scenario: Scenario, stages: string[], startedAt: number) {
    const { title, customer, minutes } = scenario;
    this.#state = {
      revision: 0,
      moves: 0,
      title,
      customer,
      minutes,
      startedAt,
      scenes: sceneViews(scenario, () => undefined),
      position: { scene: 0, step: 0 },
      phase: 'restoring',
      blank: false,
      stages,
      questions: [],
      feed: [],
    };
  }

  get state(): ShowState {
    return this.#state;
  }

  update(change: Partial<ShowState>): void {
    this.#state = { ...this.#state, ...change, revision: this.#state.revision + 1 };
    this.changes.emit();
  }

  /** Unlike a notice, it outlasts the presenter's next move. */
  warnUntilMended(text: string): void {
    this.notify('warning', text);
    this.standing = this.#state.notice;
  }

  mended(): void {
    if (this.standing) this.update({ notice: undefined });
    this.standing = undefined;
  }

  notify(tone: Notice['tone'], text: string): void {
    this.#notices += 1;
    this.update({ notice: { id: this.#notices, tone, text } });
  }

  /** Without a question, that stage's is settled. */
  setQuestion(stage: string, question: Question | undefined): void {
    const others = this.#state.questions.filter((each) => each.stage !== stage);
    this.update({ questions: question ? [...others, { ...question, stage }] : others });
  }

  resultAt({ scene, step }: Position): Result | undefined {
    return this.#state.scenes[scene]?.steps[step];
  }

  mark(at: Position, result: Result): void {
    const scene = this.#state.scenes[at.scene];
    const step = scene?.steps[at.step];
    if (!scene || !step) return;
    const steps = scene.steps.with(at.step, { ...step, error: undefined, ...result });
    this.update({ scenes: this.#state.scenes.with(at.scene, { ...scene, steps }) });
  }

  /** Lays the scenario out again. `formerly` gives where a step stood, if its result still holds. */
  relist(scenario: Scenario, formerly: (at: Position) => Position | undefined): void {
    const scenes = sceneViews(scenario, (at) => {
      const before = formerly(at);
      return before && this.resultAt(before);
    });
    this.update({ title: scenario.title, minutes: scenario.minutes, scenes });
  }

  /** Adds a verdict. A step that is played again replaces its earlier one: `inPlace`, or as the latest. */
  post(run: string, entry: FeedEntry, inPlace: boolean): void {
    const { at, stage } = entry;
    const { feed } = this.#state;
    const earlier = feed.findIndex(
      (old) => at && old.stage === stage && old.at?.scene === at.scene && old.at.step === at.step,
    );
    const put = <T>(list: readonly T[], item: T): T[] =>
      inPlace && earlier >= 0
        ? list.with(earlier, item)
        : [...list.filter((_, index) => index !== earlier), item];
    this.#runs = put(this.#runs, run);
    this.update({ feed: put(feed, entry) });
  }

  /** A late marker overturns a verdict that was already posted. */
  revise(run: string, verdict: Verdict): void {
    const index = this.#runs.indexOf(run);
    const entry = this.#state.feed[index];
    if (!entry || JSON.stringify(entry.verdict) === JSON.stringify(verdict)) return;
    this.update({ feed: this.#state.feed.with(index, { ...entry, verdict }) });
  }

  clearFeed(): void {
    this.#runs = [];
    this.update({ feed: [] });
  }
}
