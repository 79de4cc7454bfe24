import { judge } from '../core/judge';
import type { LabManifest } from '../core/lab';
import type { ConsoleLine, Observation, Prompt, RunView } from '../core/run';

/** How long a run may take, and how long it may wait for a person's click. */
const DEADLINE_MS = 10_000;
const PROMPT_MS = 120_000;
/** Once the attempt is over, how long a marker or a refusal may still take to arrive. */
const GRACE_MS = 1200;
const MOST_LINES = 40;

/** The toy whose pages a run serves, and which of its sites the marker must not reach. */
export type Hosted = Pick<LabManifest, 'id' | 'outsider'>;

export interface RunSetup {
  id: string;
  lab: string;
  /** Absent for a run that has no site, such as a simulated attack. */
  manifest?: Hosted;
  defence: boolean;
  marker: string;
  now: () => number;
  onChange: (run: Run) => void;
}

/** One firing of one attack: what was seen, and what the judge makes of it. */
export class Run {
  readonly id: string;
  readonly manifest?: Hosted;
  readonly defence: boolean;
  /** The run's only secret. It is random, and worth nothing. */
  readonly marker: string;
  readonly startedAt: number;
  /** Whether the toy page has been asked for. If not, whatever the frame shows is not ours. */
  pageServed = false;
  readonly #observations: Observation[] = [];
  readonly #console: ConsoleLine[] = [];
  #addresses: Pick<RunView, 'page' | 'checks'> = { checks: [] };
  #prompt?: Prompt;
  #revision = 0;
  #timer?: NodeJS.Timeout;

  constructor(private readonly setup: RunSetup) {
    this.id = setup.id;
    this.manifest = setup.manifest;
    this.defence = setup.defence;
    this.marker = setup.marker;
    this.startedAt = setup.now();
  }

  get view(): RunView {
    const { id, lab, defence } = this.setup;
    const verdict = judge({ lab, defence }, this.#observations);
    const prompt = verdict ? undefined : this.#prompt;
    return {
      id,
      lab,
      defence,
      revision: this.#revision,
      ...this.#addresses,
      prompt,
      console: [...this.#console],
      verdict,
    };
  }

  place(addresses: Pick<RunView, 'page' | 'checks'>): void {
    this.#addresses = addresses;
  }

  startClock(): void {
    this.#closeIn(DEADLINE_MS);
  }

  /** The first observation of each kind stands. One after the deadline still counts. */
  observe(observation: Observation): void {
    if (this.#has(observation.kind)) return;
    this.#observations.push(observation);
    const over = this.#has('attempted') || this.#has('unreached') || this.#has('defended');
    if (over) this.#closeIn(this.#has('checked') ? GRACE_MS : DEADLINE_MS);
    this.#changed();
  }

  ask(prompt: Prompt): void {
    this.#prompt = prompt;
    this.#closeIn(PROMPT_MS);
    this.observe({ kind: 'prompted', text: prompt.text });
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

  #has(kind: Observation['kind']): boolean {
    return this.#observations.some((observation) => observation.kind === kind);
  }

  #closeIn(ms: number): void {
    clearTimeout(this.#timer);
    if (this.#has('deadline')) return;
    const text = 'The run did not finish in time.';
    this.#timer = setTimeout(() => this.observe({ kind: 'deadline', text }), ms).unref();
  }

  #changed(): void {
    this.#revision += 1;
    this.setup.onChange(this);
  }
}
