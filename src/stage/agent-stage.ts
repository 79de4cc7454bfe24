import type { AgentApi, AgentMethod, Point, PortalBridge } from '../core/agent';
import { webUrl } from '../core/links';
import type { AttackType, Protections } from '../core/simulator';
import {
  FRESH_START,
  PATIENCE_MS,
  UNDRESSED,
  type Appearance,
  type Checkpoint,
  type Dressing,
  type Pace,
  type PageReading,
  type Stage,
  type StageRole,
} from '../core/stage';
import { didYouMean } from '../core/suggest';
import { describeTarget, type Intent, type Target } from '../core/target';
import { delay, eventually, within } from '../core/waiting';
import type { Driver } from './driver';
import { explainMiss } from './locate';

const ANSWER_MS = 10_000;
const GLIDE_MS = 380;
/** Gaps between keys, in a cycle, since an even beat looks like a machine. */
const KEY_GAPS_MS = [70, 45, 95, 55, 60, 110, 40];

export interface StageSetup {
  role: StageRole;
  /** The portal's origin. */
  portal: string;
  brandKey?: string;
}

type Answer<M extends AgentMethod> = Promise<Awaited<ReturnType<AgentApi[M]>>>;

/** A stage's steps, in terms of the in-page agent and a driver's input. */
export class AgentStage implements Stage {
  readonly role: StageRole;
  readonly subscribe: Stage['subscribe'];
  #pace: Pace = 'fast';
  #action = new AbortController();
  #dressing = UNDRESSED;
  #lastCheckpoint = FRESH_START;

  constructor(
    private readonly driver: Driver,
    private readonly setup: StageSetup,
  ) {
    this.role = setup.role;
    this.subscribe = driver.events.add;
  }

  /** Loads the portal with this stage's branding, in place of whatever the last show left. */
  enter(): Promise<void> {
    return this.#load(new URL(this.setup.portal));
  }

  setPace(pace: Pace): void {
    this.#pace = pace;
  }

  interrupt(): void {
    this.#action.abort();
    this.#action = new AbortController();
  }

  async open(address: string): Promise<void> {
    const url = new URL(address, this.setup.portal);
    if (url.origin !== this.setup.portal) {
      await this.checkpoint();
      return this.#load(url);
    }
    const path = url.href.slice(url.origin.length);
    if (!this.#onPortal()) await this.#load(url);
    // Even after a load: the answer is the sign that the page has been drawn.
    await this.#portal('navigate', path);
  }

  async click(target: Target): Promise<void> {
    await this.#clickOn(target, 'click');
    await this.#settle();
  }

  async hover(target: Target): Promise<void> {
    await this.driver.move(await this.#approach(target, 'look', false));
  }

  async highlight(target: Target): Promise<void> {
    await this.#locate(target, 'look');
    await this.#ask('spotlight');
  }

  async scroll(target: Target): Promise<void> {
    await this.#locate(target, 'look');
  }

  async type(target: Target, text: string): Promise<void> {
    const { signal } = this.#action;
    await this.#clickOn(target, 'type');
    await this.driver.press('ControlOrMeta+a');
    await this.driver.press('Backspace');
    for (const [index, character] of Array.from(text).entries()) {
      signal.throwIfAborted();
      await this.driver.type(character);
      if (this.#pace === 'human') await delay(KEY_GAPS_MS[index % KEY_GAPS_MS.length] ?? 0, signal);
    }
  }

  async select(target: Target, option: string): Promise<void> {
    await this.#approach(target, 'select', true);
    const options = await this.#ask('choose', option);
    if (options)
      throw new Error(
        `${describeTarget(target)} has no option "${option}". ${didYouMean(option, options)}`,
      );
  }

  async press(key: string): Promise<void> {
    const isClickerKey = /Page(Up|Down)$/.test(key);
    if (isClickerKey) await this.#ask('muteClicker', true);
    await this.driver.press(key);
    if (isClickerKey) await this.#ask('muteClicker', false);
    await this.#settle();
  }

  async read(): Promise<PageReading> {
    const page = await this.#ask('read');
    return { ...page, address: this.#shorten(page.address) };
  }

  screenshot(): Promise<Uint8Array> {
    return this.driver.screenshot();
  }

  async startLab(defence: boolean): Promise<string> {
    const { signal } = this.#action;
    const before = await this.#ask('lab');
    if (before?.defence !== defence) await this.click({ css: '[data-lab-defence]' });
    await this.click({ css: '[data-lab-start]' });
    return eventually(
      async () => {
        const lab = await this.#ask('lab');
        if (lab?.run && lab.run !== before?.run) return lab.run;
        throw new Error(lab?.error ?? 'The lab did not start.');
      },
      PATIENCE_MS,
      signal,
    );
  }

  simulate(type: AttackType): Promise<boolean> {
    return this.#portal('simulate', type, this.#pace === 'fast');
  }

  protect(toggles: Partial<Protections>): Promise<void> {
    return this.#portal('protect', toggles);
  }

  setAppearance(appearance: Appearance): Promise<void> {
    return this.#portal('setAppearance', appearance);
  }

  async dress(change: Partial<Dressing>): Promise<void> {
    this.#dressing = { ...this.#dressing, ...change };
    // A page with no agent cannot be dressed. The next load catches up.
    await this.#ask('dress', this.#dressing).catch(() => undefined);
  }

  async clear(): Promise<void> {
    await Promise.all([
      this.dress({ caption: '' }),
      this.#ask('unmark', true).catch(() => undefined),
    ]);
  }

  prefetch(paths: string[]): Promise<void> {
    return this.#portal('prefetch', paths);
  }

  async checkpoint(): Promise<Checkpoint> {
    if (this.#onPortal()) {
      this.#lastCheckpoint = await this.#portal('checkpoint');
      return this.#lastCheckpoint;
    }
    const elsewhere = webUrl(this.driver.url())?.href;
    return elsewhere
      ? { ...this.#lastCheckpoint, address: elsewhere, scroll: 0 }
      : this.#lastCheckpoint;
  }

  async restore(checkpoint: Checkpoint): Promise<void> {
    const elsewhere = webUrl(checkpoint.address);
    const inPortal = elsewhere ? { ...checkpoint, address: '/' } : checkpoint;
    if (!this.#onPortal()) await this.#load(new URL(inPortal.address, this.setup.portal));
    await this.#portal('restore', inPortal);
    this.#lastCheckpoint = inPortal;
    if (elsewhere) await this.#load(elsewhere);
  }

  reopen(): Promise<void> {
    return this.driver.reopen();
  }

  close(): Promise<void> {
    this.interrupt();
    return this.driver.close();
  }

  #onPortal(): boolean {
    return webUrl(this.driver.url())?.origin === this.setup.portal;
  }

  #shorten(address: string): string {
    const { portal } = this.setup;
    return address.startsWith(`${portal}/`) ? address.slice(portal.length) : address;
  }

  async #load(address: URL): Promise<void> {
    const url = new URL(address);
    const { portal, brandKey = '' } = this.setup;
    if (url.origin === portal) url.searchParams.set('key', brandKey);
    await this.driver.load(url.href);
    await this.dress({});
  }

  #locate(target: Target, intent: Intent): Promise<Point> {
    return eventually(
      async () => {
        const located = await this.#ask('locate', target, intent, this.#pace === 'human');
        if (located.status === 'found') return located.point;
        throw new Error(explainMiss(target, intent, located));
      },
      PATIENCE_MS,
      this.#action.signal,
    );
  }

  /** Brings the visible cursor to the target, which may move while the cursor glides. */
  async #approach(target: Target, intent: Intent, press: boolean): Promise<Point> {
    let point = await this.#locate(target, intent);
    if (this.#pace === 'human') {
      await this.#ask('pointAt', point, GLIDE_MS, false);
      point = await this.#locate(target, intent);
    }
    await this.#ask('pointAt', point, 0, press);
    return point;
  }

  async #clickOn(target: Target, intent: Intent): Promise<void> {
    await this.driver.click(await this.#approach(target, intent, true));
  }

  /** The input was made either way, so a page that it replaced, or is no portal page, is no fault. */
  async #settle(): Promise<void> {
    await this.#portal('settle').catch(() => undefined);
  }

  #portal<M extends keyof PortalBridge>(method: M, ...args: Parameters<AgentApi[M]>): Answer<M> {
    if (this.#onPortal()) return this.#ask(method, ...args);
    return Promise.reject(
      new Error(`This needs a portal page, but the browser is on ${this.driver.url()}.`),
    );
  }

  #ask<M extends AgentMethod>(method: M, ...args: Parameters<AgentApi[M]>): Answer<M> {
    const answer = this.driver.call(method, args) as Answer<M>;
    return within(answer, ANSWER_MS, 'The page did not answer.', this.#action.signal);
  }
}
