import { UNDRESSED, type Dressing } from '../core/stage';
import type { AgentLink } from './agent-link';
import type { Driver } from './driver';

/** Keeps what is drawn over a stage's pages, so that each new page and tab gets it too. */
export class Dresser {
  #dressing: Dressing;

  constructor(
    private readonly link: AgentLink,
    private readonly events: Driver['events'],
    label: string | undefined,
  ) {
    this.#dressing = { ...UNDRESSED, label };
  }

  get dressing(): Dressing {
    return this.#dressing;
  }

  async dress(change: Partial<Dressing>): Promise<void> {
    const { link } = this;
    this.#dressing = { ...this.#dressing, ...change };
    this.events.emit({ type: 'dressed', dressing: this.#dressing });
    // A recording shows a lab's window inside the portal, which already has the words.
    const words = link.tab?.inset ? { caption: '', title: '' } : {};
    // A page with no agent cannot be dressed. The next load catches up.
    await Promise.allSettled([
      link.anchor('dress', this.#dressing),
      link.tab && link.front('dress', { ...this.#dressing, ...words }),
    ]);
  }
}
