import type { AgentApi, AgentMethod, PageAgent, Point, PortalBridge } from '../core/agent';
import { webUrl } from '../core/links';
import { PATIENCE_MS, type Pace } from '../core/stage';
import type { Intent, Target } from '../core/target';
import { FOREVER_MS, eventually, within } from '../core/waiting';
import type { Driver } from './driver';
import { errorOfMiss } from './locate';
import { SILENT_PAGE } from './refusals';

const ANSWER_MS = 10_000;
const GLIDE_MS = 380;

type Answer<M extends AgentMethod> = Promise<Awaited<ReturnType<AgentApi[M]>>>;

/** Typed calls to the agents of one stage, each with a time limit and a way to give up. */
export class AgentLink {
  pace: Pace = 'fast';
  /** The toy tab in front of the portal. */
  tab?: { url: string; passing: boolean; inset: boolean };
  /** What the cursor was last brought to. */
  approached?: { target: Target; intent: Intent };
  #action = new AbortController();

  constructor(
    private readonly driver: Driver,
    readonly portalOrigin: string,
  ) {}

  get signal(): AbortSignal {
    return this.#action.signal;
  }

  get onPortal(): boolean {
    return webUrl(this.driver.url())?.origin === this.portalOrigin;
  }

  /** Where the toy tab has gone, if that is not one of its run's sites. An error page is not a diversion. */
  get diversion(): string | undefined {
    const actual = this.driver.tabUrl();
    if (!this.tab || !actual || /^(chrome-error|about):/.test(actual)) return undefined;
    const run = (url: string): string | undefined =>
      /^\/r\/\w+/.exec(webUrl(url)?.pathname ?? '')?.[0];
    return run(actual) === run(this.tab.url) ? undefined : actual;
  }

  interrupt(): void {
    this.#action.abort();
    this.#action = new AbortController();
  }

  /** For all that a page must answer, input included: one that hangs never does. */
  limit<T>(work: Promise<T>): Promise<T> {
    return within(work, ANSWER_MS, SILENT_PAGE, this.signal);
  }

  /** To the agent in the portal's tab. One that is away has its time again once it is back. */
  anchor<M extends AgentMethod>(method: M, ...args: Parameters<AgentApi[M]>): Answer<M> {
    const { signal } = this;
    const answer = this.driver.call(method, args, signal);
    const answered = this.limit(answer).catch(async (error: unknown) => {
      if (!this.driver.away) throw error;
      await within(this.driver.away, FOREVER_MS, SILENT_PAGE, signal);
      return within(answer, ANSWER_MS, SILENT_PAGE, signal);
    });
    return answered as Answer<M>;
  }

  /** To the agent of the page that the audience is looking at. */
  front<M extends keyof PageAgent>(method: M, ...args: Parameters<AgentApi[M]>): Answer<M> {
    if (!this.tab) return this.anchor(method, ...args);
    if (this.diversion)
      return Promise.reject(new Error(`The browser has put up ${this.diversion}.`));
    return this.anchor('inTab', method, args) as Answer<M>;
  }

  portal<M extends keyof PortalBridge>(method: M, ...args: Parameters<AgentApi[M]>): Answer<M> {
    if (this.onPortal) return this.anchor(method, ...args);
    return Promise.reject(
      new Error(`This needs a portal page, but the browser is on ${this.driver.url()}.`),
    );
  }

  locate(target: Target, intent: Intent): Promise<Point> {
    return eventually(
      async () => {
        const located = await this.front('locate', target, intent, this.pace === 'human');
        if (located.status === 'found') return located.point;
        throw errorOfMiss(target, intent, located);
      },
      PATIENCE_MS,
      this.signal,
    );
  }

  /** Brings the visible cursor to the target, which may move while the cursor glides. */
  async approach(target: Target, intent: Intent, press: boolean): Promise<Point> {
    this.approached = { target, intent };
    let point = await this.locate(target, intent);
    if (this.pace === 'human') {
      await this.front('pointAt', point, GLIDE_MS, false);
      point = await this.locate(target, intent);
    }
    await this.front('pointAt', point, 0, press);
    return point;
  }

  /** Waits for the page that an input asked for. The input was made either way, so this never fails. */
  async settle(): Promise<void> {
    if (!this.tab) await this.portal('settle').catch(() => undefined);
  }
}
