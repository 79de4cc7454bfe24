import { messageOf } from '../../core/errors';
import type { Gesture, GestureResult } from '../../core/gesture';
import { PLACE_NAMES, type Place, type RecordState } from '../../core/leak';
import { pathOf } from '../../core/links';
import { NEVER_HEARD, type LeakTicket, type Observation } from '../../core/run';
import { LockedTarget } from '../../core/target';
import type { StepContext } from '../step';
import { observationOf } from '../replies';

/** A person's reply, or the browser's refusal, has ended the attempt early. */
class Ended extends Error {}

type Done = Extract<GestureResult, { answer: 'done' }>;

/** The moves that the ways of leaking share. */
export class LeakRun {
  skipped = false;

  constructor(
    readonly context: StepContext,
    readonly ticket: LeakTicket,
    readonly record: RecordState,
    readonly place: Place,
  ) {}

  observe(kind: Observation['kind'], text: string): void {
    this.context.runs.observe(this.ticket.id, { kind, text });
  }

  /** `what` names the gesture in the evidence, should the person reply instead of making it. */
  async make(what: string, gesture: Gesture): Promise<Done> {
    return this.#unlessReplied(what, await this.context.stage.gesture(gesture));
  }

  /** The same for a gesture that only leads up to the leak: its going through exposes nothing yet. */
  async prepare(what: string, gesture: Gesture): Promise<void> {
    this.#unlessStopped(what, await this.context.stage.gesture(gesture));
  }

  /** Asks the person how something went that no page or server can see. */
  async confirm(what: string, ask: string): Promise<void> {
    await this.make(what, { kind: 'confirm', ask });
  }

  /** Opens the personal site, makes the attempt there, and reports how far it got. */
  async visit(page: string, attempt: () => Promise<void>, attempted: string): Promise<void> {
    const { stage, signal, linger, runs } = this.context;
    const name = PLACE_NAMES[this.place];
    this.#unlessStopped(
      `opening ${name}`,
      await stage.openTab(this.ticket.site + page, `Open ${name}.`, true),
    );
    let loaded = false;
    try {
      await stage.read();
      loaded = true;
      await linger(700);
      await attempt();
      this.observe('attempted', attempted);
    } catch (error) {
      if (error instanceof Ended || signal.aborted) throw error;
      // The site itself locks none of the controls that a leak uses.
      if (error instanceof LockedTarget)
        return this.observe(
          'withheld',
          `The browser had made ${name} read-only, so the data could not go in.`,
        );
      const diversion = await stage.diversion();
      const { guided, canAsk, role } = stage.traits;
      const undecided = !runs.view(this.ticket.id)?.verdict;
      if (diversion) {
        this.observe('refused', `The browser put up its own page, ${pathOf(diversion)}.`);
      } else if (guided || (undecided && canAsk && role === 'protected')) {
        // A policy may have closed the tab, or laid a notice over it.
        await this.confirm(
          `using ${name}`,
          `The tab with ${name} no longer answers. Did the data go through, or did the browser block it?`,
        );
      } else if (undecided && loaded) {
        throw new Error(`In ${name}: ${messageOf(error)}`, { cause: error });
      }
      this.observe(
        'unreached',
        loaded
          ? 'The personal site was taken away in mid-attempt.'
          : `The personal site did not load, or ${NEVER_HEARD}.`,
      );
    }
  }

  /** Runs one way of leaking, up to its end or to a reply that ends it. */
  async play(way: (leak: LeakRun) => Promise<void>): Promise<void> {
    try {
      await way(this);
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
    }
  }

  #unlessStopped(what: string, result: GestureResult): void {
    if (result.answer !== 'went-through') this.#unlessReplied(what, result);
  }

  #unlessReplied(what: string, result: GestureResult): Done {
    if (result.answer === 'done') return result;
    this.skipped = result.answer === 'skipped';
    this.context.runs.observe(this.ticket.id, observationOf(result.answer, what));
    throw new Ended();
  }
}
