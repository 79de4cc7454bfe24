import type { CDPSession } from 'playwright-core';

/** The address bar, a bookmark or Home. A page's or an extension's move is recorded as a `link`. */
const BY_HAND = /^(typed|address_bar|generated|keyword|auto_bookmark)/;

/** Reports each move of a tab that its page did not ask for: F5, a swipe back, a typed address. */
export class StrayMoves {
  #frame?: string;
  /** Why the page asked for the next move, if it did. */
  #requested?: string;
  #underWay?: 'traversed' | 'left';
  #reported = Promise.resolve();
  #ownLoads = 0;

  constructor(
    private readonly tab: CDPSession,
    private readonly report: (move: 'reloaded' | 'traversed' | 'left') => void,
    /** An outside page may go Back by itself, or need a person to sign in elsewhere. */
    private readonly isOutside: () => boolean = () => false,
  ) {}

  async watch(): Promise<void> {
    const { tab } = this;
    tab.on('Page.frameRequestedNavigation', ({ frameId, reason }) => {
      if (frameId === this.#frame) this.#requested = reason;
    });
    tab.on('Page.frameStartedNavigating', ({ frameId, navigationType }) => {
      if (frameId === this.#frame) this.#begin(navigationType);
    });
    tab.on('Page.navigatedWithinDocument', ({ frameId }) => this.#arrive(frameId));
    tab.on('Page.frameNavigated', ({ frame, type }) => {
      this.#arrive(frame.id);
      if (type === 'BackForwardCacheRestore' && frame.id === this.#frame) this.#loadAnew();
    });
    await Promise.all([
      tab
        .send('Target.getTargetInfo')
        .then(({ targetInfo }) => (this.#frame = targetInfo.targetId)),
      tab.send('Page.enable'),
    ]);
  }

  /** For a load of the stage's own, which the browser records as typed too. */
  excuse<T>(load: Promise<T>): Promise<T> {
    this.#ownLoads += 1;
    return load.finally(() => (this.#ownLoads -= 1));
  }

  /** Waits for the report of a move that is under way. */
  async catchUp(): Promise<void> {
    if (this.#underWay) await this.#untilArrived();
    await this.#reported;
  }

  /** Whether a person sent the tab to the page that it is on. False if the tab is gone. */
  async wasSentByHand(): Promise<boolean> {
    try {
      await this.#untilArrived();
      const { currentIndex, entries } = await this.tab.send('Page.getNavigationHistory');
      return BY_HAND.test(entries[currentIndex]?.transitionType ?? '');
    } catch {
      return false;
    }
  }

  #begin(type: string): void {
    if (type.startsWith('reload') && this.#requested !== 'reload') this.report('reloaded');
    const leaves = type === 'differentDocument' && !this.#requested && this.#ownLoads === 0;
    const move = type.startsWith('history') ? 'traversed' : leaves ? 'left' : undefined;
    this.#underWay = this.isOutside() ? undefined : move;
    this.#requested = undefined;
  }

  /** Reported any sooner, the tab would arrive after the show had put it right. */
  #arrive(frame: string): void {
    if (frame !== this.#frame) return;
    if (this.#underWay === 'traversed') this.report('traversed');
    if (this.#underWay === 'left')
      this.#reported = this.wasSentByHand().then((byHand) =>
        byHand ? this.report('left') : undefined,
      );
    this.#underWay = undefined;
  }

  /** An attached browser has its back-forward cache on, and Playwright never sees a page from there load. */
  #loadAnew(): void {
    this.#requested = 'reload';
    this.tab.send('Page.reload').catch(() => undefined);
  }

  /** The browser holds this back while a tab is moving, until the new page is in its history. */
  #untilArrived(): Promise<unknown> {
    return this.tab.send('Page.getFrameTree');
  }
}
