import { MachineError } from '../core/errors';
import type { Position } from '../core/show';
import { MOST_REPEATS, type Mishap } from '../core/stage';
import type { Board } from './board';
import type { Company } from './company';
import type { Playhead } from './playhead';

/** These tell a browser that was closed once from one that fails each time it is opened, or at one step. */
const MOST_LOSSES = 4;
const WINDOW_MS = 20_000;

type Repair = () => Promise<void>;

const MISHAPS = {
  reloaded: { once: 'The page was reloaded', often: 'The page keeps being reloaded' },
  traversed: { once: 'Back or Forward was used', often: 'Back or Forward keeps being used' },
  left: { once: 'Another address was opened', often: 'Other addresses keep being opened' },
  disrupted: { once: 'A request was cut off', often: 'Requests keep being cut off' },
};

/** Stops the step that a mishap in the browser has spoilt, and gives the repair for the show to queue. */
export class Recovery {
  #losses: { time: number; step?: Position }[] = [];
  #replays?: { at: Position; times: number };

  constructor(
    private readonly board: Board,
    private readonly company: Company,
    private readonly playhead: Playhead,
    private readonly now: () => number,
  ) {}

  afterLoss({ frozen, midStep }: { frozen?: boolean; midStep: boolean }): Repair {
    const [now, at] = [this.now(), this.playhead.position];
    this.#losses = [
      ...this.#losses.filter(({ time, step }) => now - time < WINDOW_MS || step === at),
      { time: now, step: midStep ? at : undefined },
    ];
    const what = frozen ? 'The browser froze' : 'The browser was lost';
    this.company.interrupt();
    return async () => {
      if (this.#losses.length >= MOST_LOSSES)
        throw new MachineError('The browser keeps closing, crashing or freezing.');
      this.board.notify('warning', `${what}. Getting it back…`);
      await this.playhead.rebuild().catch((error: unknown) => {
        this.board.update({ notice: undefined });
        throw error;
      });
      this.board.notify('info', `${what}, and has been reopened at this scene.`);
    };
  }

  forgetLosses(): void {
    this.#losses = [];
  }

  afterMishap(mishap: Mishap['type']): Repair | undefined {
    const { once, often } = MISHAPS[mishap];
    const at = this.playhead.position;
    this.#replays = { at, times: this.#replays?.at === at ? this.#replays.times + 1 : 1 };
    if (this.#replays.times > MOST_REPEATS) {
      this.board.notify('warning', `${often}. The step goes on as it is.`);
      return undefined;
    }
    this.company.interrupt();
    return async () => {
      await this.playhead.rebuild();
      this.board.notify('info', `${once}, so the show went back to the start of the step.`);
    };
  }
}
