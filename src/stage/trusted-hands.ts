import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Page } from 'playwright-core';
import type { AgentApi, Point } from '../core/agent';
import { messageOf } from '../core/errors';
import type { Gesture, GestureResult } from '../core/gesture';
import type { Permission } from '../core/run';
import { PATIENCE_MS } from '../core/stage';
import { describeTarget, type Target } from '../core/target';
import { within } from '../core/waiting';
import type { AgentLink } from './agent-link';
import type { Asker } from './asker';
import type { Download } from './downloads';
import { typeInto, type Hands } from './hands';
import type { PlaywrightDriver } from './playwright-driver';
import { CLOSE_DIALOG } from './refusals';

const DOWNLOAD_START_MS = 2500;
const DOWNLOAD_MS = 30_000;
const LANDING_MS = 1000;
const DRAG_START_PX = 8;
const MOST_AIMS = 5;
const GUARDED_KEYS: Record<string, string> = { ' ': ' ', '\n': 'Enter', '\r': 'Enter' };
const DONE = { answer: 'done' } as const;

/** Input through Playwright, which the browser trusts as it does a person's. */
export class TrustedHands implements Hands {
  constructor(
    private readonly driver: PlaywrightDriver,
    private readonly link: AgentLink,
    /** Absent when nobody is at the console. */
    private readonly asker: Asker | undefined,
  ) {}

  move({ x, y }: Point): Promise<void> {
    return this.#input((page) => page.mouse.move(x, y));
  }

  /**
   * A late logo or picture may move the target first. The press, which would land on something else,
   * is then kept from the page and aimed anew.
   */
  async click(point: Point): Promise<void> {
    const { link } = this;
    const aim = link.approached;
    // A toy tab's pages do not shift, and a press often replaces them, so they could not be asked.
    if (link.tab || !aim) return this.#clickAt(point);
    for (let tries = 0; tries < MOST_AIMS; tries += 1) {
      const at = tries === 0 ? point : await link.approach(aim.target, aim.intent, true);
      if (await this.#lands(at, () => this.#clickAt(at))) return;
    }
    throw new Error(`${describeTarget(aim.target)} keeps moving away from the pointer.`);
  }

  async fill(type: () => Promise<void>): Promise<void> {
    const { tab, approached } = this.link;
    // In the portal's tab, the click has shown that input gets through.
    if (tab && approached) await this.#requireFocus(approached.target);
    await this.#guardKeys('typing');
    try {
      await this.#press('ControlOrMeta+a');
      // A policy against selecting text stops those keys, and the old text would stay.
      if (await this.link.front('act', { kind: 'has-focus' }))
        await this.link.front('act', { kind: 'select' });
      await this.#press('Backspace');
      await type();
    } finally {
      // A page that hangs must not hold up Back or Skip. Its agent takes calls in order.
      void this.#guardKeys('resting');
    }
  }

  async key(character: string): Promise<void> {
    const ownKey = GUARDED_KEYS[character];
    if (ownKey) await this.#guardKeys('typing', ownKey);
    await this.#input((page) => page.keyboard.type(character));
  }

  allow(permission: Permission): Promise<string | undefined> {
    return this.link.limit(this.driver.allow(permission));
  }

  picture(): Promise<Uint8Array> {
    return this.driver.capture('jpeg');
  }

  async gesture(gesture: Gesture): Promise<GestureResult> {
    const { link } = this;
    switch (gesture.kind) {
      case 'click':
        await this.#clickOn(gesture.target);
        return DONE;
      case 'copy': {
        const point = await link.approach(gesture.target, 'look', true);
        if (await link.front('act', { kind: 'select' })) await this.#copyAt(point);
        else await this.click(point);
        return DONE;
      }
      case 'paste':
        await this.click(await link.approach(gesture.target, 'type', true));
        await this.#requireFocus(gesture.target);
        await this.#press('ControlOrMeta+v');
        return DONE;
      case 'drag':
        return this.#drag(gesture.target, gesture.to);
      case 'enter':
        await typeInto(link, this, gesture.target, gesture.text);
        return DONE;
      case 'press':
        return this.#pressForScript(gesture.key);
      case 'upload':
        return this.#upload(gesture.target, gesture.file);
      case 'download':
        return this.#download(gesture.target);
      case 'open-tab':
        await this.driver.openTab(gesture.url);
        return DONE;
      case 'screenshot':
        return {
          ...DONE,
          file: { name: 'screenshot.png', bytes: await link.limit(this.driver.capture('png')) },
        };
      case 'confirm':
        return this.#confirm(gesture.ask);
    }
  }

  /** A presenter who was asked about printing may reply with the dialog still open. */
  async #confirm(question: string): Promise<GestureResult> {
    if (!this.asker) return { answer: 'unanswered' };
    const reply = await this.asker.ask(question, this.link.signal, []);
    await this.driver.closePrint();
    return reply;
  }

  /** Input that a dialog keeps from the page must not pass for something that the browser blocked. */
  async #lands(at: Point, input: () => Promise<void>): Promise<boolean> {
    await this.link.anchor('guardPress', at);
    await input();
    // A page that does not answer has been pressed, and left.
    const fate = await this.link.anchor('endGuard').catch(() => 'landed');
    if (fate === 'unheard') throw new Error(`The page is getting no input. ${CLOSE_DIALOG}`);
    return fate === 'landed';
  }

  /** A policy may swallow the keys themselves, so it is the pointer that shows whether input gets through. */
  async #copyAt(point: Point): Promise<void> {
    if (!this.link.tab) await this.#lands(point, () => this.move(point));
    await this.#press('ControlOrMeta+c');
  }

  /** Text that went nowhere must not pass for text that the browser stopped. */
  async #requireFocus(target: Target): Promise<void> {
    if (!(await this.link.front('act', { kind: 'has-focus' })))
      throw new Error(`${describeTarget(target)} did not take the focus. ${CLOSE_DIALOG}`);
  }

  /** A toy tab has no guard, nor has a page with no agent, such as a block page. */
  async #guardKeys(...args: Parameters<AgentApi['guardKeys']>): Promise<void> {
    if (!this.link.tab) await this.link.anchor('guardKeys', ...args).catch(() => undefined);
  }

  /** Input that is on its way is given a moment even after Back, since it must not land on the next page. */
  async #input(make: (page: Page) => Promise<void>): Promise<void> {
    const made = this.driver.inFront(make);
    await this.link
      .limit(made)
      .catch((error: unknown) => within(made, LANDING_MS, messageOf(error)));
  }

  #press(key: string): Promise<void> {
    return this.#input((page) => page.keyboard.press(key));
  }

  #clickAt({ x, y }: Point): Promise<void> {
    return this.#input((page) => page.mouse.click(x, y));
  }

  async #clickOn(target: Target): Promise<void> {
    await this.click(await this.link.approach(target, 'click', true));
  }

  async #drag(target: Target, to: Target): Promise<GestureResult> {
    await this.link.locate(to, 'look');
    const start = await this.link.approach(target, 'look', true);
    try {
      await this.#input(async ({ mouse }) => {
        await mouse.move(start.x, start.y);
        await mouse.down();
        // Playwright enters the drag wherever the first move ends. Were that in another site's frame,
        // the drop would skip the browser's check.
        await mouse.move(start.x + DRAG_START_PX, start.y);
      });
      // A low window may have no room for both ends at once.
      const end = await this.link.locate(to, 'look');
      await this.#input(async ({ mouse }) => {
        await mouse.move(end.x, end.y, { steps: 6 });
        // An element is offered the drop only after a dragover, which its first move does not bring.
        await mouse.move(end.x, end.y);
      });
    } finally {
      await this.#input(({ mouse }) => mouse.up());
    }
    return DONE;
  }

  async #pressForScript(key: string): Promise<GestureResult> {
    const isClickerKey = /Page(Up|Down)$/.test(key);
    if (isClickerKey) await this.link.front('muteClicker', true);
    else await this.#guardKeys('off');
    await this.#press(key);
    if (isClickerKey) await this.link.front('muteClicker', false);
    return DONE;
  }

  async #upload(target: Target, file: string): Promise<GestureResult> {
    const point = await this.link.approach(target, 'click', true);
    await this.driver.inFront(async (page) => {
      const opening = page
        .waitForEvent('filechooser', { timeout: PATIENCE_MS })
        .catch(() => undefined);
      // Playwright starts to intercept the chooser in the background, and must be first.
      await this.link.front('read');
      await this.click(point);
      const chooser = await opening;
      if (!chooser) throw new Error(`${describeTarget(target)} did not ask for a file.`);
      // An attached browser may have another file system, as under WSL. Playwright fills in the type.
      const chosen = this.driver.attached
        ? { name: basename(file), mimeType: '', buffer: await readFile(file) }
        : file;
      await this.link.limit(chooser.setFiles(chosen));
    });
    return DONE;
  }

  async #download(target: Target): Promise<GestureResult> {
    const point = await this.link.approach(target, 'click', true);
    let stop = (): void => undefined;
    const starting = new Promise<Download>((resolve) => {
      stop = this.driver.downloads.add(resolve);
    });
    const download = await this.click(point)
      .then(() => within(starting, DOWNLOAD_START_MS, '').catch(() => undefined))
      .finally(stop);
    if (!download) return DONE;
    const { bytes, ...unsaved } = await within(
      download.take(),
      DOWNLOAD_MS,
      'The download did not finish. The browser may be asking what to do with it.',
      this.link.signal,
    );
    return { ...DONE, ...unsaved, file: bytes && { name: download.name, bytes } };
  }
}
