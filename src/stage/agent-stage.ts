import type { LabReading } from '../core/agent';
import type { AssessmentProgress } from '../core/assessment';
import type { Gesture, GestureResult, Reply } from '../core/gesture';
import type { LeakOrder, RecordState } from '../core/leak';
import type { Permission } from '../core/run';
import type { AttackType, Protections } from '../core/simulator';
import {
  PATIENCE_MS,
  type Badge,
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
import { Dresser } from './dresser';
import { typeInto, type Hands } from './hands';
import { Navigator } from './navigator';
import type { StageParts } from './stage-parts';

const SCROLLING_KEY = /(Page(Up|Down)|Arrow\w+|Home|End|Space)$/;

const ignore = (): undefined => undefined;

/** A stage's steps, in terms of the in-page agent and a pair of hands. */
export class AgentStage implements Stage {
  readonly traits: StageTraits;
  readonly subscribe: Stage['subscribe'];
  readonly #link: AgentLink;
  readonly #hands: Hands;
  readonly #dresser: Dresser;
  readonly #navigator: Navigator;

  constructor(private readonly parts: StageParts) {
    this.traits = parts.traits;
    this.subscribe = parts.driver.events.add;
    this.#link = parts.link;
    this.#hands = parts.hands;
    this.#dresser = new Dresser(parts.link, parts.driver.events, parts.label);
    this.#navigator = new Navigator(parts, this.#dresser);
  }

  get inReach(): boolean {
    return this.#link.onPortal || !!this.parts.driver.isVisiting?.();
  }

  enter(): Promise<void> {
    return this.#navigator.enter();
  }

  setPace(pace: Pace): void {
    const { dialogs } = this.parts.driver;
    this.#link.pace = pace;
    if (dialogs) dialogs.pace = pace;
  }

  handOver(toPresenter: boolean): void {
    this.parts.driver.dialogs?.handOver(toPresenter);
  }

  interrupt(): void {
    this.#link.interrupt();
  }

  async catchUp(): Promise<void> {
    const news = this.parts.driver.catchUp?.();
    if (news)
      await within(news, PATIENCE_MS, 'The page is still on its way.', this.#link.signal).catch(
        ignore,
      );
  }

  async revive(): Promise<boolean> {
    return !!(await this.parts.driver.revive?.());
  }

  async comeForward(): Promise<void> {
    const coming = this.parts.driver.comeForward?.();
    if (coming) await this.#link.limit(coming).catch(ignore);
  }

  open(address: string): Promise<void> {
    return this.#navigator.open(address);
  }

  openTab(url: string, ask: string, passing: boolean): Promise<GestureResult> {
    return this.#navigator.openTab(url, ask, passing);
  }

  closeTab(): Promise<void> {
    return this.#navigator.closeTab();
  }

  steerTab(url: string): Promise<boolean> {
    return this.#link.anchor('steerTab', url, false).catch(() => false);
  }

  allow(permission: Permission): Promise<string | undefined> {
    return this.#hands.allow(permission);
  }

  async diversion(): Promise<string | undefined> {
    const page = this.#link.diversion;
    const byHand = page && this.parts.driver.tabSentByHand?.();
    return byHand && (await this.#link.limit(byHand)) ? undefined : page;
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
    if (gesture.kind !== 'press') return result;
    await this.#link.settle();
    // The next step would aim at a target that is about to slide away.
    if (SCROLLING_KEY.test(gesture.key)) await this.#link.front('untilScrolled').catch(ignore);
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
    const fromViewer = <T>(take: (lab: LabReading) => T | undefined): Promise<T> =>
      eventually(
        async () => {
          const lab = await link.anchor('lab');
          const taken = lab && take(lab);
          if (taken) return taken;
          throw new Error(lab?.error ?? 'The lab did not start.');
        },
        PATIENCE_MS,
        link.signal,
      );
    // Just after a reload there is no viewer yet, to say how its switch stands.
    const before = await fromViewer((lab) => lab);
    if (before.defence !== defence)
      await this.click({ css: '[data-lab-defence]', called: "The lab's Defence switch" });
    await link.portal('announceLab', link.pace);
    await this.click({ css: '[data-lab-start]', called: "The lab's Run button" });
    return fromViewer(({ run }) => (run === before.run ? undefined : run));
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

  dress(change: Partial<Dressing>): Promise<void> {
    if (change.curtain === 'blank') void this.parts.driver.closePrint?.();
    return this.#dresser.dress(change);
  }

  reviseBadge(badge: Badge): void {
    const shown = this.#dresser.dressing.badge;
    if (shown?.run === badge.run && shown.text !== badge.text) void this.dress({ badge });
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

  checkpoint(): Promise<Checkpoint> {
    return this.#navigator.checkpoint();
  }

  restore(checkpoint: Checkpoint): Promise<void> {
    return this.#navigator.restore(checkpoint);
  }

  async reopen(): Promise<void> {
    await within(this.parts.driver.reopen(), FOREVER_MS, 'The show moved on.', this.#link.signal);
    await this.revive();
    // A newly paired browser is on the portal already, but not yet in the customer's name.
    if (this.traits.guided) await this.#link.portal('brand', this.parts.brandKey ?? '');
  }
}
