import { messageOf } from '../core/errors';
import type { GestureResult } from '../core/gesture';
import { webUrl } from '../core/links';
import { DISRUPTION, FRESH_START, MOST_REPEATS, type Checkpoint } from '../core/stage';
import { FOREVER_MS, within } from '../core/waiting';
import type { Dresser } from './dresser';
import type { StageParts } from './stage-parts';

/** A server keeps one for each scene of any visitor's show. */
const LARGEST_VISITOR_CHECKPOINT = 200_000;

const ignore = (): undefined => undefined;

/** Takes a stage to a page or into a toy tab, and back to where it has been. */
export class Navigator {
  #lastCheckpoint = FRESH_START;

  constructor(
    private readonly parts: StageParts,
    private readonly dresser: Dresser,
  ) {}

  /** Loads the portal with this stage's branding, in place of whatever the last show left. */
  async enter(): Promise<void> {
    if (this.parts.link.onPortal) await this.parts.link.anchor('closeTab');
    await this.#load(new URL(this.parts.link.portalOrigin));
  }

  async open(address: string): Promise<void> {
    const { link } = this.parts;
    const url = new URL(address, link.portalOrigin);
    await this.closeTab();
    if (url.origin !== link.portalOrigin) {
      await this.checkpoint();
      return this.#visit(url);
    }
    await this.#reach(url);
    // Even after a load: the answer is the sign that the page has been drawn.
    await link.portal('navigate', url.href.slice(url.origin.length));
  }

  async openTab(url: string, ask: string, passing: boolean): Promise<GestureResult> {
    const { link } = this.parts;
    await this.closeTab();
    if (!link.onPortal) await this.open('/');
    const inset = this.dresser.dressing.title !== undefined && (await link.anchor('placesTab'));
    const result = await this.parts.hands.gesture({ kind: 'open-tab', url, ask });
    if (result.answer !== 'done') return result;
    link.tab = { url, passing, inset };
    // A tab that a policy has taken over has no agent, which the next action will find out.
    // Its page may move on at once, so the dressing is not waited for.
    if (!link.diversion)
      await link.anchor('awaitTab').then(() => void this.dresser.dress({}), ignore);
    return result;
  }

  async closeTab(): Promise<void> {
    if (this.dresser.dressing.badge) await this.dresser.dress({ badge: undefined });
    if (!this.parts.link.tab) return;
    this.parts.link.tab = undefined;
    await this.parts.link.anchor('closeTab').catch(ignore);
  }

  async checkpoint(): Promise<Checkpoint> {
    const { tab, onPortal } = this.parts.link;
    if (onPortal) {
      const taken = await this.parts.link.portal('checkpoint');
      if (this.parts.traits.remote && JSON.stringify(taken).length > LARGEST_VISITOR_CHECKPOINT)
        throw new Error('This tab has more demo data than the server will keep. Reset the show.');
      this.#lastCheckpoint = taken;
      return { ...this.#lastCheckpoint, tab: tab?.passing ? undefined : tab?.url };
    }
    const elsewhere = webUrl(this.parts.driver.url())?.href;
    return elsewhere
      ? { ...this.#lastCheckpoint, address: elsewhere, scroll: 0 }
      : this.#lastCheckpoint;
  }

  async restore({ tab, ...checkpoint }: Checkpoint): Promise<void> {
    const elsewhere = webUrl(checkpoint.address);
    const inPortal = elsewhere ? { ...checkpoint, address: '/' } : checkpoint;
    await this.closeTab();
    await this.#reach(new URL(inPortal.address, this.parts.link.portalOrigin));
    await this.parts.link.portal('restore', inPortal);
    this.#lastCheckpoint = inPortal;
    if (elsewhere) await this.#visit(elsewhere);
    if (tab) await this.openTab(tab, 'Open the personal site again.', false);
  }

  /** Makes sure that the tab has a whole portal, which can then go to this address by itself. */
  async #reach(address: URL): Promise<void> {
    if (!this.parts.link.onPortal) await this.#load(address);
    // With no key it keeps its brand, and with no fragment it is a real load.
    else if (this.parts.driver.disruptions.spoilt)
      await this.#loadWhole(address.origin + address.pathname);
  }

  /** An outside site may be slow or out of reach, and the presenter need not wait for it. */
  #visit({ href }: URL): Promise<void> {
    return within(this.#loadWhole(href), FOREVER_MS, 'The show moved on.', this.parts.link.signal);
  }

  #load(address: URL): Promise<void> {
    const url = new URL(address);
    url.searchParams.set('key', this.parts.brandKey ?? '');
    return this.#loadWhole(url.href);
  }

  async #loadWhole(url: string): Promise<void> {
    const { driver, link } = this.parts;
    const { signal } = link;
    for (let repeats = 0; ; repeats += 1) {
      const mayRepeat = (): boolean => repeats < MOST_REPEATS && !signal.aborted;
      driver.disruptions.spoilt = false;
      await driver.load(url, signal).catch((error: unknown) => {
        if (!DISRUPTION.test(messageOf(error)) || !mayRepeat()) throw error;
        driver.disruptions.spoilt = true;
      });
      if (!driver.disruptions.spoilt || !mayRepeat()) break;
    }
    await this.dresser.dress({});
  }
}
