import type { AssessmentProgress } from '../core/assessment';
import type { Gesture, GestureResult, Reply } from '../core/gesture';
import type { LeakOrder, RecordState } from '../core/leak';
import { webUrl } from '../core/links';
import type { Permission } from '../core/run';
import type { AttackType, Protections } from '../core/simulator';
import {
  FRESH_START,
  PATIENCE_MS,
  UNDRESSED,
  type Looks,
  type Checkpoint,
  type Dressing,
  type Pace,
  type PageReading,
  type Stage,
  type StageTraits,
} from '../core/stage';
import { didYouMean } from '../core/suggest';
import { describeTarget, type Target } from '../core/target';
import { FOREVER_MS, eventually, within } from '../core/waiting';
import type { AgentLink } from './agent-link';
import type { Asker } from './asker';
import type { Driver } from './driver';
import { typeInto, type Hands } from './hands';

export interface StageParts {
  traits: StageTraits;
  driver: Driver;
  link: AgentLink;
  hands: Hands;
  asker: Asker;
  brandKey?: string;
  label?: string;
}

/** A server keeps one for each scene of any visitor's show. */
const LARGEST_VISITOR_CHECKPOINT = 200_000;

const ignore = (): undefined => undefined;

/** A stage's steps, in terms of the in-page agent and a pair of hands. */
export class AgentStage implements Stage {
  readonly traits: StageTraits;
  readonly subscribe: Stage['subscribe'];
  readonly #link: AgentLink;
  readonly #hands: Hands;
  #dressing: Dressing;
  #lastCheckpoint = FRESH_START;

  constructor(private readonly parts: StageParts) {
    this.traits = parts.traits;
    this.subscribe = parts.driver.events.add;
    this.#link = parts.link;
    this.#hands = parts.hands;
    this.#dressing = { ...UNDRESSED, label: parts.label };
  }

  /** Loads the portal with this stage's branding, in place of whatever the last show left. */
  async enter(): Promise<void> {
    if (this.#link.onPortal) await this.#link.anchor('closeTab');
    await this.#load(new URL(this.#link.portalOrigin));
  }

  setPace(pace: Pace): void {
    this.#link.pace = pace;
  }

  interrupt(): void {
    this.#link.interrupt();
  }

  async open(address: string): Promise<void> {
    const link = this.#link;
    const url = new URL(address, link.portalOrigin);
    await this.closeTab();
    if (url.origin !== link.portalOrigin) {
      await this.checkpoint();
      return this.#load(url);
    }
    if (!link.onPortal) await this.#load(url);
    // Even after a load: the answer is the sign that the page has been drawn.
    await link.portal('navigate', url.href.slice(url.origin.length));
  }

  async openTab(url: string, ask: string, passing: boolean): Promise<GestureResult> {
    const link = this.#link;
    await this.closeTab();
    if (!link.onPortal) await this.open('/');
    const inset = this.#dressing.title !== undefined && (await link.anchor('placesTab'));
    const result = await this.#hands.gesture({ kind: 'open-tab', url, ask });
    if (result.answer !== 'done') return result;
    link.tab = { url, passing, inset };
    // A tab that a policy has taken over has no agent, which the next action will find out.
    // Its page may move on at once, so the dressing is not waited for.
    if (!link.diversion) await link.anchor('awaitTab').then(() => void this.dress({}), ignore);
    return result;
  }

  async closeTab(): Promise<void> {
    if (this.#dressing.badge) await this.dress({ badge: undefined });
    if (!this.#link.tab) return;
    this.#link.tab = undefined;
    await this.#link.anchor('closeTab').catch(ignore);
  }

  steerTab(url: string): Promise<boolean> {
    return this.#link.anchor('steerTab', url, false).catch(() => false);
  }

  allow(permission: Permission): Promise<string | undefined> {
    return this.#hands.allow(permission);
  }

  diversion(): Promise<string | undefined> {
    return Promise.resolve(this.#link.diversion);
  }

  async click(target: Target): Promise<void> {
    await this.#hands.click(await this.#link.approach(target, 'click', true));
    await this.#link.settle();
  }

  async hover(target: Target): Promise<void> {
    await this.#hands.move(await this.#link.approach(target, 'look', false));
  }

  async highlight(target: Target): Promise<void> {
    await this.#link.locate(target, 'look');
    await this.#link.front('spotlight');
  }

  async scroll(target: Target): Promise<void> {
    await this.#link.locate(target, 'look');
  }

  type(target: Target, text: string): Promise<void> {
    return typeInto(this.#link, this.#hands, target, text);
  }

  async select(target: Target, option: string): Promise<void> {
    await this.#link.approach(target, 'select', true);
    const options = await this.#link.front('choose', option);
    if (options)
      throw new Error(
        `${describeTarget(target)} has no option "${option}". ${didYouMean(option, options)}`,
      );
  }

  async gesture(gesture: Gesture): Promise<GestureResult> {
    const result = await this.#hands.gesture(gesture);
    if (gesture.kind === 'press') await this.#link.settle();
    return result;
  }

  reply(reply?: Reply): void {
    this.parts.asker.reply(reply);
  }

  async read(): Promise<PageReading> {
    const { text, address } = await this.#link.front('read');
    const place = this.#link.tab && /^\/r\/\w+\/([\w-]+)/.exec(new URL(address).pathname)?.[1];
    const portal = this.#link.portalOrigin;
    return {
      text,
      address: place
        ? `personal:${place}`
        : address.startsWith(`${portal}/`)
          ? address.slice(portal.length)
          : address,
    };
  }

  picture(): Promise<Uint8Array | undefined> {
    return within(this.#hands.picture(), PATIENCE_MS, 'No picture.').catch(ignore);
  }

  async startLab(defence: boolean): Promise<string> {
    const link = this.#link;
    const before = await link.anchor('lab');
    if (before?.defence !== defence) await this.click({ css: '[data-lab-defence]' });
    await link.portal('announceLab', link.pace);
    await this.click({ css: '[data-lab-start]' });
    return eventually(
      async () => {
        const lab = await link.anchor('lab');
        if (lab?.run && lab.run !== before?.run) return lab.run;
        throw new Error(lab?.error ?? 'The lab did not start.');
      },
      PATIENCE_MS,
      link.signal,
    );
  }

  showAssessment(progress: AssessmentProgress): Promise<void> {
    return this.#link.portal('showAssessment', progress);
  }

  record(order?: LeakOrder): Promise<RecordState> {
    return this.#link.portal('record', order ?? null);
  }

  async simulate(type: AttackType): Promise<boolean> {
    await this.closeTab();
    return this.#link.portal('simulate', type, this.#link.pace === 'fast');
  }

  protect(toggles: Partial<Protections>): Promise<void> {
    return this.#link.portal('protect', toggles);
  }

  setLooks(change: Partial<Looks>): Promise<void> {
    return this.#link.portal('setLooks', change);
  }

  async dress(change: Partial<Dressing>): Promise<void> {
    const link = this.#link;
    this.#dressing = { ...this.#dressing, ...change };
    this.parts.driver.events.emit({ type: 'dressed', dressing: this.#dressing });
    // A recording shows a lab's window inside the portal, which already has the words.
    const words = link.tab?.inset ? { caption: '', title: '' } : {};
    // A page with no agent cannot be dressed. The next load catches up.
    await Promise.allSettled([
      link.anchor('dress', this.#dressing),
      link.tab && link.front('dress', { ...this.#dressing, ...words }),
    ]);
  }

  async clear(): Promise<void> {
    if (this.#link.tab?.passing) await this.closeTab();
    await Promise.all([
      this.dress({ caption: '', badge: undefined }),
      this.#link.front('unmark', true).catch(ignore),
    ]);
  }

  prefetch(paths: string[]): Promise<void> {
    return this.#link.portal('prefetch', paths);
  }

  async checkpoint(): Promise<Checkpoint> {
    const { tab, onPortal } = this.#link;
    if (onPortal) {
      const taken = await this.#link.portal('checkpoint');
      if (this.traits.remote && JSON.stringify(taken).length > LARGEST_VISITOR_CHECKPOINT)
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
    if (!this.#link.onPortal) await this.#load(new URL(inPortal.address, this.#link.portalOrigin));
    await this.#link.portal('restore', inPortal);
    this.#lastCheckpoint = inPortal;
    if (elsewhere) await this.#load(elsewhere);
    if (tab) await this.openTab(tab, 'Open the personal site again.', false);
  }

  async reopen(): Promise<void> {
    await within(this.parts.driver.reopen(), FOREVER_MS, 'The show moved on.', this.#link.signal);
    // A newly paired browser is on the portal already, but not yet in the customer's name.
    if (this.traits.guided) await this.#link.portal('brand', this.parts.brandKey ?? '');
  }

  async #load(address: URL): Promise<void> {
    const url = new URL(address);
    if (url.origin === this.#link.portalOrigin)
      url.searchParams.set('key', this.parts.brandKey ?? '');
    await this.parts.driver.load(url.href, this.#link.signal);
    await this.dress({});
  }
}
