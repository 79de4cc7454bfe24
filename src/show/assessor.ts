import { CHECKS, type Check } from '../catalog/checks';
import { needsHands } from '../catalog/labs';
import {
  ASSESSMENT_PATH,
  type Assessment,
  type AssessmentOrder,
  type AssessmentProgress,
} from '../core/assessment';
import { messageOf } from '../core/errors';
import type { LeakWay } from '../core/leak';
import { pathOf } from '../core/links';
import type { RunFeed } from '../core/run';
import { MOST_REPEATS, isMishap, type Stage, type StageEvent } from '../core/stage';
import type { Verdict } from '../core/verdict';
import { Skipped, observationOf } from '../scenario/replies';
import type { Tempo } from '../scenario/step';
import { goesToSite, leak } from '../scenario/steps/leak';
import { awaitLateMarker, followRun } from './follow-run';
import { notingDialogs } from './note-dialogs';
import { ShowFiles } from './show-files';
import { untilLeft } from './until-left';

/** How many labs that need no input run at once. */
const LANES = 3;
/** A scanner may hold a leak for a while and then let it through, which it cannot once the site's tab is closed. */
const SCAN_MS = 5000;
const TAKE_THE_PAGE = new Set<StageEvent['type']>(['reloaded', 'traversed', 'left', 'returned']);
const LEFT = 'The browser left the page in mid-check';

export interface AssessorSetup {
  stage: Stage;
  runs: RunFeed;
  order: AssessmentOrder;
  /** For the file that the upload leak offers. */
  folder: string;
  /** Ends the assessment early, with the verdicts that it has. */
  signal: AbortSignal;
  onProgress?: (progress: AssessmentProgress) => void;
  now: () => Date;
}

const ignore = (): undefined => undefined;
const noPause = (): Promise<void> => Promise.resolve();

/** Runs checks on one stage, whose assessment page shows them. */
export class Assessor {
  readonly #checks: Check[];
  readonly #startedAt: string;
  /** A run's verdict is read late, since a late marker overturns it. */
  readonly #ended = new Map<string, { run?: string; verdict: Verdict }>();
  #running: AssessmentProgress['running'] = [];
  #attempt = new AbortController();
  #spoilt = false;
  #reopening = false;

  constructor(private readonly setup: AssessorSetup) {
    this.#checks = CHECKS.filter(({ id }) => setup.order.checks.includes(id));
    this.#startedAt = setup.now().toISOString();
  }

  async assess(): Promise<Assessment> {
    const { stage, signal } = this.setup;
    const interrupt = (): void => stage.interrupt();
    signal.addEventListener('abort', interrupt);
    const quiet = this.#checks.filter(({ lab }) => lab && !needsHands(lab));
    const others = this.#checks.filter((check) => !quiet.includes(check));
    const unsubscribe = stage.subscribe((event) => this.#hear(event));
    this.#spoilt = !stage.inReach;
    // A person can be asked only one thing at a time.
    await this.#work(quiet, stage.traits.guided ? 1 : LANES);
    await this.#work(others, 1);
    unsubscribe();
    signal.removeEventListener('abort', interrupt);
    if (!signal.aborted) await this.#tell(true).catch(ignore);
    return this.#assessment;
  }

  #hear(event: StageEvent): void {
    const { runs, stage } = this.setup;
    // A block page in the portal's own tab is no mishap in a show, but here it would end every check.
    const replaced = event.type === 'replaced' && !this.#reopening;
    this.#spoilt ||= replaced || isMishap(event);
    if (stage.traits.guided && TAKE_THE_PAGE.has(event.type)) return this.#giveUp(event.type);
    if (!replaced && event.type !== 'traversed' && event.type !== 'left') return;
    // The labs' pages have gone, so their deadlines are not worth waiting for.
    const text = `${LEFT}${replaced ? `, for ${pathOf(event.url)}` : ''}.`;
    for (const { run } of this.#running)
      if (run && !runs.view(run)?.verdict) runs.observe(run, { kind: 'disrupted', text });
  }

  /** Otherwise the person would be asked to act on a page that has gone, or whether the browser blocked it. */
  #giveUp(why: StageEvent['type']): void {
    this.#spoilt = true;
    this.#attempt.abort(why);
    this.#attempt = new AbortController();
    this.setup.stage.interrupt();
  }

  /** After a mishap the lanes drain, the page is opened anew, and the spoilt checks are run again. */
  async #work(checks: Check[], lanes: number): Promise<void> {
    const { stage, runs, signal } = this.setup;
    const queue = checks.map((check) => ({ check, repeats: 0 }));
    /** Gives its last two checks, since the news of a mishap can come just after the one it spoilt. */
    const lane = async (): Promise<typeof queue> => {
      const done = [];
      for (let next = queue.shift(); next && !signal.aborted; next = queue.shift()) {
        const { check, repeats } = next;
        const { signal: attempt } = this.#attempt;
        await notingDialogs(stage, runs, (noteIn) => this.#try(check, attempt, noteIn));
        const isCause = repeats > 0 && attempt.reason === 'returned';
        if (!isCause || !(await this.#askAbout(check))) done.push(next);
        if (this.#spoilt) break;
      }
      return done.slice(-2);
    };
    while (queue.length > 0 && !signal.aborted) {
      if (this.#spoilt) {
        this.#spoilt = false;
        this.#reopening = true;
        // If this fails, the next check says why.
        await stage.open(ASSESSMENT_PATH).catch(ignore);
        this.#reopening = false;
      }
      // A check that keeps bringing the trouble on would take the others with it.
      const length = queue.some(({ repeats }) => repeats > 1) ? 1 : lanes;
      const latest = (await Promise.all(Array.from({ length }, lane))).flat();
      // This round trip also lets such news in.
      if (!signal.aborted) await stage.clear().catch(ignore);
      for (const { check, repeats } of this.#spoilt ? latest : []) {
        if (repeats < MOST_REPEATS && !this.#isExposed(check.id)) {
          this.#ended.delete(check.id);
          queue.unshift({ check, repeats: repeats + 1 });
        }
      }
    }
  }

  /** A check that takes the tab away each time has probably met a block page. Tells whether it is settled. */
  async #askAbout({ id, title, lab }: Check): Promise<boolean> {
    const { stage, runs } = this.setup;
    // A person's word would put a model in the score.
    if (this.#isExposed(id) || lab?.modelled) return true;
    const ask = `The browser left this page again during “${title}”. Did that go through, or did the browser show that it blocked it?`;
    const result = await stage.gesture({ kind: 'confirm', ask }).catch(ignore);
    if (!result || result.answer === 'done') return false;
    const run = runs.start(id);
    runs.observe(run, observationOf(result.answer, 'the attempt'));
    const verdict = runs.view(run)?.verdict;
    if (verdict) this.#ended.set(id, { verdict });
    return true;
  }

  #isExposed(id: string): boolean {
    return this.#ended.get(id)?.verdict.outcome === 'exposed';
  }

  get #assessment(): Assessment {
    const { stage, runs, order } = this.setup;
    const { browser, mode } = stage.traits;
    const verdicts = this.#checks.flatMap(({ id }) => {
      const ended = this.#ended.get(id);
      return ended ? [runs.view(ended.run ?? '')?.verdict ?? ended.verdict] : [];
    });
    return {
      label: order.label ?? browser,
      browser,
      startedAt: this.#startedAt,
      mode,
      defence: order.defence,
      verdicts,
    };
  }

  #tell(over = false): Promise<void> {
    const progress = {
      assessment: this.#assessment,
      total: this.#checks.length,
      running: this.#running,
      over,
    };
    this.setup.onProgress?.(progress);
    return this.setup.stage.showAssessment(progress);
  }

  async #try(
    { id, leak: way }: Check,
    attempt: AbortSignal,
    noteDialogsIn: (run: string) => void,
  ): Promise<void> {
    const { stage, runs, order, signal } = this.setup;
    const tempo = { signal: AbortSignal.any([signal, attempt]), wait: noPause, linger: noPause };

    const follow = async (followed: string): Promise<Verdict> => {
      noteDialogsIn(followed);
      const verdict = await followRun(runs, followed, stage, tempo);
      this.#ended.set(id, { run: followed, verdict });
      return verdict;
    };
    try {
      const run = way
        ? undefined
        : runs.startLab({ lab: id, defence: order.defence, pace: 'fast' }).id;
      this.#running = [...this.#running, { check: id, run }];
      await this.#tell();
      await (way ? this.#leak(id, way, tempo, follow) : follow(run ?? ''));
    } catch (error) {
      await stage.revive();
      const evidence = attempt.aborted
        ? `${LEFT}.`
        : `The check could not be carried out. ${messageOf(error)}`;
      if (!signal.aborted && !this.#ended.has(id) && !(error instanceof Skipped))
        this.#ended.set(id, {
          verdict: { lab: id, outcome: 'inconclusive', basis: 'measured', evidence },
        });
    } finally {
      this.#running = this.#running.filter(({ check }) => check !== id);
    }
  }

  async #leak(
    id: string,
    via: LeakWay,
    tempo: Tempo,
    follow: (run: string) => Promise<Verdict>,
  ): Promise<void> {
    const { stage, runs, folder } = this.setup;
    const { signal } = tempo;
    const files = new ShowFiles({ scenario: folder, output: folder }, '');
    try {
      await leak.bind({ via }).run({
        ...tempo,
        stage: untilLeft(stage, signal),
        runs,
        files,
        followRun: follow,
        note: () => undefined,
        latestVerdict: () => undefined,
      });
      const run = this.#ended.get(id)?.run;
      if (run && goesToSite(via)) await awaitLateMarker(runs, run, SCAN_MS, signal);
    } finally {
      await Promise.allSettled([files.tidy(), stage.clear()]);
    }
  }
}
