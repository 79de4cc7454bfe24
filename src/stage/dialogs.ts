import type { Dialog, Page } from 'playwright-core';
import { webUrl } from '../core/links';
import type { Listeners } from '../core/listeners';
import type { Pace, StageEvent } from '../core/stage';
import { printable, shorten } from '../core/text';
import { delay } from '../core/waiting';

/** Long enough for the room to read it, and well within a step's patience. */
export const READING_MS = 2500;
/** For all the dialogs of a row. Five seconds after a click or a paste, Chromium drops what it began. */
const ROW_MS = 3500;
/** A dialog that comes this soon after the last is in its row. */
const GAP_MS = 1000;
const LONGEST_QUOTE = 160;
/** For a policy that asks why. */
const REASON = 'A security demonstration';

const ignore = (): undefined => undefined;

async function descendsFrom(tab: Page | null, home: Page): Promise<boolean> {
  return tab === home || (!!tab && descendsFrom(await tab.opener(), home));
}

/**
 * Answers a script's alert, confirm and prompt where they would stop the show. Left to itself,
 * Playwright cancels each one unseen, in every tab, and passes every warning of unsaved work.
 */
export class Dialogs {
  pace: Pace = 'fast';
  #handedOver = false;
  #rowBeganAt = 0;
  #answeredAt = -Infinity;
  /** Each is aborted when its dialog closes. */
  readonly #open = new Map<Dialog, AbortController>();
  readonly #leftToPresenter = new Set<Dialog>();

  constructor(
    private readonly events: Listeners<StageEvent>,
    /** The portal and the toy sites, where no answer can do harm. */
    private readonly harmless: readonly string[],
    private readonly headless: boolean,
  ) {}

  get handedOver(): boolean {
    return this.#handedOver;
  }

  watch(home: Page): void {
    home
      .context()
      .on('dialog', (dialog) => void this.#hear(dialog, home).catch(ignore))
      .on('dialogclosed', (dialog) => {
        this.#open.get(dialog)?.abort();
        this.#open.delete(dialog);
        this.#leftToPresenter.delete(dialog);
      });
  }

  handOver(toPresenter: boolean): void {
    this.#handedOver = toPresenter;
    if (toPresenter) return;
    for (const dialog of this.#leftToPresenter) dialog.dismiss().catch(ignore);
    this.#leftToPresenter.clear();
  }

  async #hear(dialog: Dialog, home: Page): Promise<void> {
    const closed = new AbortController();
    this.#open.set(dialog, closed);
    // Any other tab is its user's, if it can be seen.
    if (!this.headless && !(await descendsFrom(dialog.page(), home))) return;
    if (dialog.type() === 'beforeunload' && !this.#handedOver) return dialog.accept();
    this.events.emit({ type: 'dialog' });
    if (this.#handedOver) this.#leftToPresenter.add(dialog);
    else await this.#answer(dialog, closed.signal);
  }

  /** A warning that can be clicked away has blocked nothing, so the stage does as a careless user would. */
  async #answer(dialog: Dialog, closed: AbortSignal): Promise<void> {
    const tell = (ending: string): void =>
      this.events.emit({
        type: 'dialog',
        account: `A dialog said "${printable(shorten(dialog.message(), LONGEST_QUOTE))}", and ${ending}.`,
      });
    if (this.pace === 'human' && !this.headless) await this.#leaveUp(closed);
    if (closed.aborted) return tell('was answered in the browser');
    const agrees = this.harmless.includes(webUrl(dialog.page()?.url() ?? '')?.origin ?? '');
    tell(`the stage pressed ${agrees || dialog.type() === 'alert' ? 'OK' : 'Cancel'}`);
    await (agrees ? dialog.accept(dialog.defaultValue() || REASON) : dialog.dismiss());
  }

  async #leaveUp(closed: AbortSignal): Promise<void> {
    const now = performance.now();
    if (now - this.#answeredAt > GAP_MS) this.#rowBeganAt = now;
    await delay(Math.max(0, Math.min(READING_MS, this.#rowBeganAt + ROW_MS - now)), closed);
    this.#answeredAt = performance.now();
  }
}
