import { explain } from '../core/errors';
import type { ShowAccount } from '../core/record';
import type { RunFeed } from '../core/run';
import type { Detour, Notice, ShowCommand, ShowHandle, ShowState } from '../core/show';
import { isMishap, type Stage, type StageEvent } from '../core/stage';
import { FOREVER_MS, delay } from '../core/waiting';
import type { Scenario } from '../scenario/scenario';
import { Album } from './album';
import { Board } from './board';
import { Company } from './company';
import { detourAction } from './detours';
import { Playhead, type Failure } from './playhead';
import { accountOf } from './record';
import { Recovery } from './recovery';
import type { Folders } from './show-files';

/** Long enough to read a caption. With no window and no video there is nobody to read it. */
export const DWELL_MS = 3000;

const TAB_AWAY = 'The paired tab has left the portal. Go Back in it, or close it for a new link.';

/** The presenter may have turned to another tab, and the room should see what these do. */
const TO_BE_SEEN = new Set<ShowCommand['type']>([
  'next',
  'back',
  'jump',
  'reset',
  'retry',
  'skip',
  'detour',
]);

export interface ShowOptions {
  runs: RunFeed;
  /** A show that a visitor starts has none. */
  folders?: Folders;
  /** `when-idle` never makes the presenter wait for a picture, and so may miss some. */
  pictures: 'always' | 'when-idle' | 'never';
  scenario: Scenario;
  stages: Stage[];
  /**
   * `attended` waits for the presenter and holds on a failure. `auto` goes on by itself, past
   * failures too. `rehearsal` stops at the first failure, and runs at full speed unless it dwells.
   */
  manner: 'attended' | 'auto' | 'rehearsal';
  /** How long an unattended show lingers where a presenter would talk. */
  dwellMs: number;
  firstScene: number;
  now: () => number;
}

/** Takes the presenter's commands in order, and keeps playing between them. */
export class Show implements ShowHandle {
  readonly subscribe: ShowHandle['subscribe'];
  readonly #board: Board;
  readonly #album: Album;
  readonly #company: Company;
  readonly #playhead: Playhead;
  readonly #recovery: Recovery;
  readonly #tasks: (() => Promise<void> | void)[] = [];
  #wake = new AbortController();
  /** Presses of Next that no gate has used yet. */
  #presses = 0;
  /** A press has been used, and the show is not yet through its gate. */
  #inGate = false;
  #paused = false;
  #over = false;
  #hold?: { reason: string; needsRebuild: boolean };

  constructor(private readonly options: ShowOptions) {
    const { scenario, stages, runs, folders, manner, now } = options;
    this.#board = new Board(
      scenario,
      stages.map(({ traits }) => traits.name),
      now(),
    );
    this.#album = new Album(stages, this.#board);
    this.#company = new Company(
      stages,
      { runs, board: this.#board },
      folders,
      manner === 'rehearsal' && options.dwellMs === 0 ? 'fast' : 'human',
    );
    this.#playhead = new Playhead(scenario, this.#board, this.#company, now);
    this.#recovery = new Recovery(this.#board, this.#company, this.#playhead, now);
    this.subscribe = this.#board.changes.add;
  }

  readonly getState = (): ShowState => this.#board.state;

  /** Resolves when the presenter quits, or when an unattended show ends. */
  async play(): Promise<ShowState> {
    const { stages, runs, firstScene } = this.options;
    const subscriptions = [
      ...stages.map((stage) => stage.subscribe((event) => this.#hear(stage, event))),
      runs.subscribe(({ id, verdict }) => verdict && this.#company.revise(id, verdict)),
    ];
    this.#tasks.unshift(() => this.#playhead.goTo(firstScene, false));
    try {
      while (!this.#over) await this.#turn();
      return this.getState();
    } finally {
      for (const unsubscribe of subscriptions) unsubscribe();
    }
  }

  readonly send = (command: ShowCommand): void => {
    this.#board.update({
      notice: this.#board.standing,
      moves: this.getState().moves + 1,
      lastMove: command.type,
    });
    if (!this.#isDriving) {
      const toBeSeen = TO_BE_SEEN.has(command.type);
      // A move that the presenter made while the browser was theirs is no mishap, however late it is heard.
      if (toBeSeen || command.type === 'pause') this.#queue(() => this.#company.catchUp());
      if (toBeSeen) this.#queue(() => this.#company.comeForward());
    }
    switch (command.type) {
      case 'next':
        return this.#next();
      case 'back':
        if (this.#presses === 0) return this.#move(() => this.#playhead.back());
        this.#presses -= 1;
        return;
      case 'jump':
        if (this.getState().scenes[command.scene])
          this.#move(() => this.#playhead.goTo(command.scene, true));
        return;
      case 'reset':
        return this.#move(() => {
          this.#company.forgetAfter(0);
          this.#board.clearFeed();
          this.#board.update({ startedAt: this.options.now() });
          return this.#playhead.goTo(0, true);
        });
      case 'retry':
        return this.#retry();
      case 'skip':
        if (!this.#company.reply('skipped')) this.#skip();
        return;
      case 'reply':
        this.#company.reply(command.reply);
        return;
      case 'blank':
        return this.#setBlank(!this.getState().blank);
      case 'pause':
        this.#company.hurry();
        return this.#queue(() => this.#setPaused(!this.#paused));
      case 'detour':
        return this.#queueDetour(command.detour);
      case 'quit':
        this.#over = true;
        this.#company.interrupt();
        return this.#wake.abort();
    }
  };

  account(): ShowAccount {
    return accountOf(this.getState(), this.options.stages, this.#album);
  }

  notify(tone: Notice['tone'], text: string): void {
    this.#board.notify(tone, text);
  }

  /** Takes a newly saved version, between two steps. */
  reload(scenario: Scenario): void {
    this.#queue(() => {
      this.#playhead.replace(scenario);
      this.notify('info', 'Reloaded the scenario.');
    });
  }

  async #turn(): Promise<void> {
    const { signal } = this.#company;
    try {
      const task = this.#tasks.shift();
      if (task) return await task();
      const { atEnd, atGate } = this.#playhead;
      if (this.#paused || this.#hold || atEnd || (atGate && this.#presses === 0))
        return await this.#rest();
      if (atGate) this.#presses -= 1;
      if (this.getState().phase !== 'playing')
        this.#board.update({ phase: 'playing', failure: undefined });
      this.#inGate = atGate;
      const failure = await this.#playhead
        .advance(this.#presses > 0)
        .finally(() => (this.#inGate = false));
      if (failure) this.#fail(failure);
      else if (this.options.pictures === 'always' && this.#playhead.atHighlight)
        await this.#album.take(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (this.options.manner !== 'attended') throw error;
      this.#hold = { reason: explain(error), needsRebuild: true };
    }
  }

  async #rest(): Promise<void> {
    const { manner, dwellMs } = this.options;
    const { atEnd } = this.#playhead;
    const phase = this.#paused ? 'paused' : this.#hold ? 'held' : atEnd ? 'finished' : 'waiting';
    this.#presses = 0;
    this.#wake = new AbortController();
    const woken = this.#wake.signal;
    const goesOn = manner !== 'attended' && !this.#paused;
    this.#company.handOver(!goesOn);
    if (phase === 'waiting' && manner !== 'rehearsal') await this.#company.rest(woken);
    if (woken.aborted) return this.#company.handOver(false);

    this.#board.update({ phase, failure: this.#hold?.reason });
    if (phase === 'waiting') this.#playhead.prefetch();
    const worthPicture =
      (phase === 'waiting' || phase === 'finished') && this.#playhead.position.step > 0;
    if (worthPicture && this.options.pictures === 'when-idle') void this.#album.take(woken);
    await delay(goesOn ? dwellMs : FOREVER_MS, woken);
    this.#company.handOver(false);
    if (woken.aborted || !goesOn) return;
    if (atEnd) this.#over = true;
    else this.#presses += 1;
  }

  #fail({ step, error }: Failure): void {
    const { manner } = this.options;
    if (manner === 'rehearsal') this.#over = true;
    else if (manner === 'attended' && !step.onlyWarns)
      this.#hold = { reason: `Line ${step.line}: ${error}`, needsRebuild: false };
    else {
      if (manner === 'attended') this.notify('warning', `Line ${step.line}: ${error}`);
      this.#playhead.pass();
    }
  }

  /** A press while a scene plays is kept: the scene hurries to its next gate and goes through. */
  #next(): void {
    if (this.getState().blank) this.#setBlank(false);
    if (this.#paused) return this.#queue(() => this.#setPaused(false));
    if (this.#hold || this.getState().questions.length > 0) return;
    this.#presses += 1;
    this.#company.hurry();
    this.#wake.abort();
  }

  #retry(): void {
    const hold = this.#hold;
    if (!hold) {
      this.#move(() => this.#playhead.goTo(this.#playhead.position.scene, false));
      return;
    }
    this.#recovery.forgetLosses();
    this.#queue(async () => {
      this.#hold = undefined;
      if (hold.needsRebuild) await this.#playhead.rebuild();
      await this.#setPaused(false);
    });
  }

  #skip(): void {
    if (this.#hold?.needsRebuild) return this.#retry();
    if (!this.#hold && this.getState().phase !== 'playing')
      return this.notify('info', 'No step is playing or held, so there is nothing to skip.');
    const at = this.#playhead.position;
    this.#company.interrupt();
    this.#queue(async () => {
      this.#hold = undefined;
      if (at === this.#playhead.position) this.#playhead.pass();
      await this.#setPaused(false);
    });
  }

  /** Drops what is under way, and goes somewhere else in the scenario. */
  #move(go: () => Promise<void>): void {
    this.#presses = 0;
    this.#inGate = false;
    this.#company.interrupt();
    this.#queue(async () => {
      this.#hold = undefined;
      await go();
      await this.#setPaused(false);
    });
  }

  #setBlank(blank: boolean): void {
    this.#board.update({ blank });
    void this.#company.drawCurtain();
  }

  async #setPaused(paused: boolean): Promise<void> {
    if (paused === this.#paused) return;
    this.#paused = paused;
    await (paused ? this.#company.pause() : this.#company.resume());
  }

  /** One that has not begun is dropped by a move, as one under way is. */
  #queueDetour(detour: Detour): void {
    const { signal } = this.#company;
    this.#company.hurry();
    this.#queue(() => (signal.aborted ? undefined : this.#detour(detour)));
  }

  async #detour(detour: Detour): Promise<void> {
    await this.#setPaused(true);
    const action = detourAction(detour);
    const { signal } = this.#company;
    this.#board.update({ phase: 'paused' });
    try {
      await this.#company.perform(action, false);
      this.notify('info', `Off script: ${action.description}`);
    } catch (error) {
      if (!signal.aborted) this.notify('warning', `Off script: ${explain(error)}`);
    }
  }

  #hear(stage: Stage, event: StageEvent): void {
    if (event.type === 'question') this.#board.setQuestion(stage.traits.name, event.question);
    if (event.type === 'clicker') this.send({ type: event.key });
    if (event.type === 'dialog')
      this.notify('info', event.account ?? 'A dialog has opened in the browser.');
    if (event.type === 'away') this.#board.warnUntilMended(TAB_AWAY);
    if (event.type === 'returned' || event.type === 'lost') this.#board.mended();
    if (this.#over) return;
    if (event.type === 'lost') {
      const repair = this.#recovery.afterLoss({ ...event, midStep: this.#isDriving });
      this.#queueRepair(() => {
        if (this.#hold?.needsRebuild) this.#hold = undefined;
        return repair();
      });
      // A presenter who saw nothing happen has pressed again and again.
      if (event.frozen) this.#presses = Math.min(this.#presses, this.#playhead.atGate ? 1 : 0);
    }
    if (isMishap(event) && this.#isDriving) {
      const repair = this.#recovery.afterMishap(event.type);
      if (repair) this.#queueRepair(repair);
    }
  }

  /** A Next that the mishap kept from getting anywhere is given back. */
  #queueRepair(repair: () => Promise<void>): void {
    if (this.#inGate) this.#presses += 1;
    this.#inGate = false;
    this.#queue(repair);
  }

  /** Whether the show has the browser, and not the presenter. That includes coming out of a pause. */
  get #isDriving(): boolean {
    const { phase } = this.getState();
    return phase === 'playing' || phase === 'restoring' || (phase === 'paused' && !this.#paused);
  }

  #queue(task: () => Promise<void> | void): void {
    this.#tasks.push(task);
    this.#wake.abort();
  }
}
