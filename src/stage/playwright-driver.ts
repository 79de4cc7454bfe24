import type { CDPSession, Page } from 'playwright-core';
import type { AgentMethod } from '../core/agent';
import { messageOf } from '../core/errors';
import { webUrl } from '../core/links';
import { Listeners } from '../core/listeners';
import type { Permission } from '../core/run';
import { DISRUPTION, type StageEvent } from '../core/stage';
import { within } from '../core/waiting';
import { relayLabFile, relayNews } from './browser-news';
import { callAgent } from './call-agent';
import { moveIn, tabOf, type Connection, type Home, type Tab, type Visit } from './connection';
import { Dialogs } from './dialogs';
import { Disruptions } from './disruptions';
import type { Driver } from './driver';
import { watchDownloads, type Download } from './downloads';
import { uncover } from './front-tab';
import { Keeper } from './keeper';
import { describeSession, type BrowserSource } from './launch';
import { stagePermission } from './permissions';
import { closePrintDialog, pastPrintDialog } from './print-dialog';
import { NO_POPUP, SILENT_PAGE, explainRefusedPage, inTime } from './refusals';
import { freeIfStuck } from './stuck-page';

const LOAD_MS = 15_000;
const WITHHELD_MS = 3000;

const goTo = (tab: Tab, url: string, waitUntil: 'commit' | 'domcontentloaded'): Promise<unknown> =>
  tab.moves.excuse(tab.page.goto(url, { waitUntil, timeout: LOAD_MS }));

export class PlaywrightDriver implements Driver {
  readonly events = new Listeners<StageEvent>();
  readonly disruptions = new Disruptions(this.events);
  readonly viewChanges = new Listeners();
  readonly downloads = new Listeners<Download>();
  readonly dialogs: Dialogs;
  description = '';
  readonly #keeper: Keeper;

  constructor(
    private readonly source: BrowserSource,
    private readonly home: Home,
    private readonly visit?: Visit,
  ) {
    this.dialogs = new Dialogs(
      this.events,
      [new URL(home.url).origin, ...home.toyOrigins],
      this.#headless,
    );
    this.#keeper = new Keeper(source, home, {
      events: this.events,
      isVisiting: () => this.isVisiting(),
      settle: (connection) => this.#settle(connection),
    });
    this.downloads.add((download) => relayLabFile(download, this));
  }

  get attached(): boolean {
    return 'attach' in this.source;
  }

  get #headless(): boolean {
    return 'headless' in this.source && this.source.headless;
  }

  url(): string {
    return this.#keeper.connection?.page.url() ?? 'about:blank';
  }

  tabUrl(): string | undefined {
    return this.#keeper.connection?.toy?.page.url();
  }

  async tabSentByHand(): Promise<boolean> {
    return !!(await this.#keeper.connection?.toy?.moves.wasSentByHand());
  }

  async catchUp(): Promise<void> {
    await Promise.all([
      this.#keeper.connection?.moves.catchUp(),
      this.#keeper.connection?.toy?.moves.catchUp(),
    ]);
  }

  isVisiting(): boolean {
    return !!this.visit?.origins.includes(webUrl(this.url())?.origin ?? '');
  }

  /** The tab that fills the audience's view, and a lab's window if one lies over it. */
  view(): { front?: CDPSession; inset?: CDPSession } {
    const { cdp, toy } = this.#keeper.connection ?? {};
    if (!toy || toy.page.isClosed()) return { front: cdp };
    return toy.placed ? { front: cdp, inset: toy.cdp } : { front: toy.cdp };
  }

  call(method: AgentMethod, args: unknown[]): Promise<unknown> {
    return this.#keeper.use(async (connection) => {
      const { page, cdp, toy } = connection;
      if (method === 'closeTab' && toy) {
        // A page may not close a tab that a block page has taken over.
        connection.toy = undefined;
        await toy.page.close();
        await page.bringToFront();
      }
      // Nor can it steer one, and the browser's error page will never have an agent.
      if (method === 'steerTab' && toy) return Boolean(await goTo(toy, String(args[0]), 'commit'));
      if (method === 'awaitTab' && toy?.page.url().startsWith('chrome-error:'))
        throw new Error('The toy tab did not load.');
      await page.waitForLoadState('domcontentloaded');
      const answer = callAgent(cdp, method, args, false);
      return pastPrintDialog(cdp, method, answer, () => !this.dialogs.handedOver);
    });
  }

  load(url: string): Promise<void> {
    return this.#keeper
      .use(async (tab) => {
        const { page, cdp } = tab;
        const isFirst = !webUrl(page.url());
        const parsed = page
          .waitForEvent('domcontentloaded', { timeout: LOAD_MS })
          .catch(() => undefined);
        try {
          await goTo(tab, url, 'domcontentloaded');
        } catch (error) {
          // The browser's error page is still on its way, and would cut the next try short.
          if (DISRUPTION.test(messageOf(error))) await parsed;
          throw error;
        }
        const settling = Promise.all([
          // A new window has its address bar focused, and that would swallow the clicker's keys.
          page.bringToFront(),
          // Back would lead to the empty page. A tab that is already moving on refuses.
          isFirst && cdp.send('Page.resetNavigationHistory').catch(() => undefined),
        ]);
        await inTime(settling, LOAD_MS);
      })
      .catch((error: unknown) => {
        throw explainRefusedPage(url, error);
      });
  }

  async revive(): Promise<boolean> {
    const { connection } = this.#keeper;
    if (!connection || connection.lost) return false;
    const page = await freeIfStuck(connection.cdp);
    // What was cut off may have been a script or a load of the portal's.
    if (page === 'freed') this.disruptions.spoilt = true;
    if (page === 'frozen') this.#keeper.lose(connection, true);
    return page === 'freed';
  }

  async closePrint(): Promise<void> {
    const { front } = this.view();
    if (front) await closePrintDialog(front);
  }

  async comeForward(): Promise<void> {
    const { front } = this.view();
    const { shared, context } = this.#keeper.connection ?? {};
    if (front && (shared || context?.pages().length !== 1)) await uncover(front);
    await this.closePrint();
  }

  /** The portal's page opens it, as after a person's click, so that its agent can reach the tab. */
  openTab(url: string): Promise<void> {
    return this.#keeper.use(async (connection) => {
      const { page, cdp } = connection;
      const coming = page.waitForEvent('popup', { timeout: 2 * LOAD_MS });
      coming.catch(() => undefined);
      const asked = Promise.all([
        callAgent(cdp, 'placesTab', [], false),
        callAgent(cdp, 'openTab', [url], true),
      ]);
      const [placed, opened] = await within(asked, LOAD_MS, SILENT_PAGE);
      // A policy may open the window, and only keep it from the page.
      const popup = await within(coming, opened ? LOAD_MS : WITHHELD_MS, NO_POPUP);
      popup.on('close', () => this.viewChanges.emit());
      try {
        const tab = await inTime(tabOf(popup, this.events), LOAD_MS);
        connection.toy = { ...tab, placed: placed === true };
        // A tab that is stuck on its way somewhere would never answer.
        connection.toy.moves.watch().catch(() => undefined);
        const viewport = page.viewportSize();
        // A lab's window has been given a size of its own, which it keeps.
        const sized = viewport && !placed && popup.setViewportSize(viewport);
        await within(Promise.all([sized, popup.waitForLoadState()]), LOAD_MS, '');
      } catch {
        // A policy may close the tab or stop its page. Its agent is then silent, which the next action finds.
      }
      this.viewChanges.emit();
    });
  }

  allow(permission: Permission): Promise<string | undefined> {
    return this.#keeper.use(async ({ toy }) => {
      const done = toy ? await stagePermission(toy.cdp, permission) : [];
      return done.length > 0
        ? `The stage ${done.join(' and ')}${this.#headless ? ', in a headless browser' : ''}.`
        : undefined;
    });
  }

  /** Acts on the page that the audience is looking at. */
  inFront<T>(action: (page: Page) => Promise<T>): Promise<T> {
    return this.#keeper.use(({ toy, page }) => action(toy?.page ?? page));
  }

  capture(format: 'png' | 'jpeg'): Promise<Uint8Array> {
    return this.#keeper.use(async ({ toy, cdp }) => {
      const { data } = await (toy?.cdp ?? cdp).send(
        'Page.captureScreenshot',
        format === 'jpeg' ? { format, quality: 72 } : { format },
      );
      return Buffer.from(data, 'base64');
    });
  }

  reopen(): Promise<void> {
    return this.#keeper.reopen();
  }

  close(): Promise<void> {
    return this.#keeper.close();
  }

  async #settle(connection: Connection): Promise<void> {
    this.dialogs.watch(connection.page);
    this.description = describeSession(this.source, connection);
    await Promise.all([
      // An attached browser's files are its user's.
      this.attached || watchDownloads(connection.context, this.#headless, this.downloads),
      relayNews(connection, this),
      moveIn(connection, this.home, this.visit),
    ]);
    this.viewChanges.emit();
  }
}
