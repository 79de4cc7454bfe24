import type { CDPSession, Page } from 'playwright-core';
import type { AgentMethod, Point } from '../core/agent';
import { messageOf } from '../core/errors';
import { Listeners } from '../core/listeners';
import type { StageEvent } from '../core/stage';
import type { Driver } from './driver';
import { firstLine, openBrowser, type BrowserSession, type BrowserSource } from './launch';

const CLICKER = 'demoportalClicker';

/** The agent's source, for pages outside the portal that the presenter has allowed. */
export interface Visit {
  origins: readonly string[];
  agent: string;
}

interface Connection extends BrowserSession {
  cdp: CDPSession;
  lost: boolean;
}

export class PlaywrightDriver implements Driver {
  readonly events = new Listeners<StageEvent>();
  #connection?: Connection;
  #opening: Promise<void> = Promise.resolve();

  constructor(
    private readonly source: BrowserSource,
    private readonly visit?: Visit,
  ) {}

  url(): string {
    return this.#connection?.page.url() ?? 'about:blank';
  }

  call(method: AgentMethod, args: unknown[]): Promise<unknown> {
    return this.#use(async (page, cdp) => {
      await page.waitForLoadState('domcontentloaded');
      // Unlike page.evaluate, this is no user gesture, so it unlocks nothing for the page.
      const { result, exceptionDetails } = await cdp.send('Runtime.evaluate', {
        expression: `window.demoportalAgent
          ? demoportalAgent.call(...${JSON.stringify([method, args])})
          : Promise.reject(new Error('The browser has left the portal, for ' + location.href))`,
        awaitPromise: true,
        returnByValue: true,
      });
      if (exceptionDetails)
        throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
      return result.value as unknown;
    });
  }

  load(url: string): Promise<void> {
    return this.#use(async (page) => {
      await page.goto(url, { waitUntil: 'domcontentloaded', timeout: 15_000 });
      // A new window has its address bar focused, and that would swallow the clicker's keys.
      await page.bringToFront();
    });
  }

  move({ x, y }: Point): Promise<void> {
    return this.#use((page) => page.mouse.move(x, y));
  }

  click({ x, y }: Point): Promise<void> {
    return this.#use((page) => page.mouse.click(x, y));
  }

  type(text: string): Promise<void> {
    return this.#use((page) => page.keyboard.type(text));
  }

  press(key: string): Promise<void> {
    return this.#use((page) => page.keyboard.press(key));
  }

  screenshot(): Promise<Uint8Array> {
    return this.#use((page) => page.screenshot({ timeout: 15_000 }));
  }

  reopen(): Promise<void> {
    if (this.#connection && !this.#connection.lost) return Promise.resolve();
    this.#opening = this.#disconnect().then(() => this.#connect());
    return this.#opening;
  }

  async close(): Promise<void> {
    // A browser that is still starting must not be left behind.
    await this.#opening.catch(() => undefined);
    await this.#disconnect();
  }

  async #connect(): Promise<void> {
    const session = await openBrowser(this.source);
    const { context, page } = session;
    const connection = { ...session, cdp: await context.newCDPSession(page), lost: false };
    this.#connection = connection;

    page.on('close', () => this.#lose(connection)).on('crash', () => this.#lose(connection));
    context.on('requestfailed', (request) => {
      this.events.emit({
        type: 'request-failed',
        url: request.url(),
        error: request.failure()?.errorText ?? '',
      });
    });
    // Toy frames run in other processes, which this binding does not reach.
    connection.cdp.on('Runtime.bindingCalled', ({ name, payload: key }) => {
      if (name === CLICKER && (key === 'next' || key === 'back'))
        this.events.emit({ type: 'clicker', key });
    });
    await Promise.all([
      connection.cdp.send('Runtime.enable'),
      connection.cdp.send('Runtime.addBinding', { name: CLICKER }),
      this.visit &&
        page.addInitScript(
          `if (${JSON.stringify(this.visit.origins)}.includes(location.origin)) {${this.visit.agent}}`,
        ),
    ]);
  }

  async #disconnect(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    // Closing fails only for a browser that is already gone.
    await connection?.close().catch(() => undefined);
  }

  #lose(connection: Connection): void {
    if (connection !== this.#connection || connection.lost) return;
    connection.lost = true;
    this.events.emit({ type: 'lost' });
  }

  async #use<T>(action: (page: Page, cdp: CDPSession) => Promise<T>): Promise<T> {
    const connection = this.#connection;
    if (!connection || connection.lost) throw new Error('The browser is closed.');
    try {
      return await action(connection.page, connection.cdp);
    } catch (error) {
      // The failure can arrive before the event does, and must not pass for the step's own.
      if (/has been closed|(Target|Page) (closed|crashed)/.test(messageOf(error)))
        this.#lose(connection);
      throw new Error(firstLine(error), { cause: error });
    }
  }
}
