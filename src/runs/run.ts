import { judge } from '../core/judge';
import type { LabManifest } from '../core/lab';
import type { RecordValue } from '../core/leak';
import type { ConsoleLine, Observation, Prompt, RunPace, RunView } from '../core/run';
import { ofFailedRequest, type FailedRequest } from './sightings';

/** How long a run may be silent, and how long it may wait for a gesture or for a learner. */
const DEADLINE_MS = 10_000;
const PROMPT_MS = 120_000;
const LEARNER_MS = 600_000;
/** Once the attempt is over, how long a marker or a refusal may still take to arrive. */
const GRACE_MS = 1200;
/** The same after a dialog has opened or been answered. Each stays up for the room, and another may follow. */
const DIALOG_GRACE_MS = 4000;
/** However busy its pages are, a run that asks for nothing ends after this long. */
const BUSY_MS = 60_000;
const MOST_LINES = 40;

/** The toy whose pages a run serves, and which of its sites the marker must not reach. */
export type Hosted = Pick<LabManifest, 'id' | 'outsider' | 'modelled' | 'needs'>;
type Addresses = Pick<RunView, 'page' | 'views' | 'checks' | 'tidy'>;

export interface RunSetup {
  id: string;
  lab: string;
  /** Absent for a run that has no site, such as a simulated attack. */
  manifest?: Hosted;
  defence: boolean;
  pace: RunPace;
  marker: string;
  now: () => number;
  onChange: (run: Run) => void;
}

/** One firing of one attack: what was seen, and what the judge makes of it. */
export class Run {
  readonly id: string;
  readonly manifest?: Hosted;
  readonly defence: boolean;
  readonly pace: RunPace;
  /** The run's only secret. It is random, and worth nothing. */
  readonly marker: string;
  readonly startedAt: number;
  /** Whether the toy page has been asked for. If not, whatever the frame shows is not ours. */
  pageServed = false;
  /** The values that a leak takes out with its marker. */
  carried: RecordValue[] = [];
  readonly #observations: Observation[] = [];
  readonly #console: ConsoleLine[] = [];
  #addresses: Addresses = { checks: [] };
  #prompt?: RunView['prompt'];
  #prompts = 0;
  /** A move that a stage has made, and that the page has yet to say it saw. */
  #unseen?: string;
  /** The host that sent a page, if the attack has made no request since. */
  #silentHost?: string;
  #revision = 0;
  #timer?: NodeJS.Timeout;
  #clockStartedAt?: number;

  constructor(private readonly setup: RunSetup) {
    this.id = setup.id;
    this.manifest = setup.manifest;
    this.defence = setup.defence;
    this.pace = setup.pace;
    this.marker = setup.marker;
    this.startedAt = setup.now();
  }

  get view(): RunView {
    const { id, lab, defence, pace } = this.setup;
    const verdict = judge({ lab, defence, modelled: this.manifest?.modelled }, this.#observations);
    const prompt = verdict ? undefined : this.#prompt;
    return {
      id,
      lab,
      defence,
      pace,
      revision: this.#revision,
      ...this.#addresses,
      prompt,
      console: [...this.#console],
      verdict,
    };
  }

  place(addresses: Partial<Addresses>): void {
    this.#addresses = { ...this.#addresses, ...addresses };
    this.#changed();
  }

  startClock(): void {
    this.#clockStartedAt = this.setup.now();
    this.#closeIn(DEADLINE_MS);
  }

  /** A request shows that the attack is still under way. */
  stir(): void {
    this.#silentHost = undefined;
    const busyFor = this.setup.now() - (this.#clockStartedAt ?? 0);
    if (busyFor < BUSY_MS && !this.#prompt && !this.#attemptOver) this.#closeIn(DEADLINE_MS);
  }

  notePageServed(host: string): void {
    this.pageServed = true;
    this.#silentHost = host;
    this.answered('open');
  }

  noteFailedRequest(request: FailedRequest): void {
    for (const observation of ofFailedRequest(request, this.manifest))
      // A page's signal can outrun the news of the disruption that caused it, but not by a whole deadline.
      if (observation.kind !== 'disrupted' || !this.#has('deadline')) this.observe(observation);
  }

  /** The first observation of each kind stands. One after the deadline still counts. */
  observe(observation: Observation): void {
    if (this.#has(observation.kind)) return;
    this.#observations.push(observation);
    const grace = this.#has('dialog') ? DIALOG_GRACE_MS : GRACE_MS;
    if (this.#attemptOver) this.#closeIn(this.#has('checked') ? grace : DEADLINE_MS);
    this.#changed();
  }

  ask(prompt: Prompt): void {
    this.#prompts += 1;
    this.#unseen = undefined;
    this.#prompt = { ...prompt, serial: this.#prompts };
    if (!this.#attemptOver) this.#closeIn(this.pace === 'by-hand' ? LEARNER_MS : PROMPT_MS);
    this.#changed();
  }

  /** A stage has done what this prompt asked. By then the page may have asked for the same move again. */
  obeyed(serial: number): void {
    const prompt = this.#prompt;
    if (prompt?.serial !== serial) return;
    this.answered(prompt.name);
    if ('target' in prompt) this.#unseen = prompt.text;
  }

  /** A page saw the gesture of this name. A later prompt is left alone. */
  answered(name: string): void {
    this.#unseen = undefined;
    if (this.#prompt?.name !== name) return;
    this.#prompt = undefined;
    if (!this.#attemptOver) this.startClock();
    this.#changed();
  }

  /** Adds a line to the outsider's console. A page that is loaded again repeats nothing. */
  log(text: string, tone: ConsoleLine['tone'] = 'plain'): void {
    if (this.#console.length >= MOST_LINES || this.#console.some((line) => line.text === text))
      return;
    this.#console.push({ text, tone, ms: this.setup.now() - this.startedAt });
    this.#changed();
  }

  dispose(): void {
    clearTimeout(this.#timer);
  }

  get #attemptOver(): boolean {
    return (['attempted', 'unreached', 'defended', 'withheld'] as const).some((kind) =>
      this.#has(kind),
    );
  }

  /** With no known cause, how far the run got is the best clue. */
  get #lateness(): string {
    const late = 'The run did not finish in time.';
    if (this.#has('fault') || !this.#addresses.page) return late;
    if (!this.pageServed) return `${late} The browser never asked for the lab's page.`;
    if (!this.#silentHost) return late;
    return `${late} Nothing was heard after ${this.#silentHost} sent its page. A policy may have replaced that, or stopped its scripts.`;
  }

  #has(kind: Observation['kind']): boolean {
    return this.#observations.some((observation) => observation.kind === kind);
  }

  #closeIn(ms: number): void {
    clearTimeout(this.#timer);
    if (this.#has('deadline')) return;
    this.#timer = setTimeout(() => {
      if (this.#prompt) this.observe({ kind: 'prompted', text: this.#prompt.text });
      if (this.#unseen)
        this.observe({
          kind: 'fault',
          text: `The page gave no sign of this move, which a policy may have stopped: ${this.#unseen}`,
        });
      this.observe({ kind: 'deadline', text: this.#lateness });
    }, ms).unref();
  }

  #changed(): void {
    this.#revision += 1;
    this.setup.onChange(this);
  }
}
