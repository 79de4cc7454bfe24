import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { CUT_OFF } from '../../src/stage/browser-flags';
import { openBrowser } from '../../src/stage/launch';
import { browserWith, cachingBrowser } from './browser';
import { workspace } from './cli';

/** Read without a user gesture, which would unlock popups for the page. */
const READ_CARD = `(() => {
  const root = document.querySelector('demoportal-overlay')?.shadowRoot;
  const card = root?.querySelector('.card:not([hidden])[aria-busy=false]');
  const middle = (part) => part && (({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))(part.getBoundingClientRect());
  if (!card || card.firstChild.handled) return undefined;
  return {
    text: card.firstChild.textContent,
    lit: middle(root.querySelector('.spotlight:not([hidden])')),
    buttons: Object.fromEntries([...card.querySelectorAll('button')].map((button) => [button.textContent, middle(button)])),
  };
})()`;
const MARK_HANDLED = `document.querySelector('demoportal-overlay').shadowRoot.querySelector('.card').firstChild.handled = true`;

export const PAIRING_LINK = /http:\/\/localhost:\d+\/pair\/[\w-]{22}/;

/** Does what the card's words say, at the place that is lit. */
async function obey(page, { text, lit, buttons }, saved) {
  const click = ({ x, y }) => page.mouse.click(x, y);
  const [, file] = /choose the file (.+)/.exec(text) ?? [];
  const [, key] = /^Press (\S+)$/.exec(text) ?? [];
  const action = buttons['Open it'] ?? buttons['Share this tab'];
  if (action) return click(action);
  if (key) return page.keyboard.press(key);
  if (text.startsWith('Paste')) return page.keyboard.press('ControlOrMeta+v');
  if (/^Copy|copy it/.test(text)) return page.keyboard.press('ControlOrMeta+c');
  if (text.startsWith('Type')) return page.keyboard.type(text.split(' ').at(-1));
  if (!file) return click(lit);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(lit)]);
  return chooser.setFiles(file === saved?.suggestedFilename() ? await saved.path() : file);
}

/**
 * Someone at a browser that the CLI cannot drive. They make only the gestures that a page asks for.
 * `replies` pairs a request's words with the button that they press: after trying, if it is a gesture.
 * `interrupt` may do something else at a request, and says whether it did.
 */
export async function person({
  caching = false,
  extensions = [],
  flags = [],
  replies = [],
  idle = false,
  interrupt,
  profile,
  script,
} = {}) {
  const browser = {
    name: 'own',
    path: caching
      ? cachingBrowser(workspace())
      : browserWith(
          workspace(),
          '--auto-accept-this-tab-capture',
          ...(profile ? CUT_OFF : []),
          ...flags,
        ),
  };
  const { context, page, close } = await openBrowser({
    browser,
    headless: true,
    extensions,
    profile,
  });
  // They cannot close a print dialog, and a click that is made while one opens may be lost. So
  // printing is switched off in their browser, as a policy would have it.
  await context.addInitScript(() => void (window.print = () => {}));
  if (script) await context.addInitScript(script);
  const asked = [];
  const sessions = new Map();
  let present = true;
  let saved;

  async function attend(tab) {
    if (!sessions.has(tab)) {
      sessions.set(tab, await context.newCDPSession(tab));
      tab.on('filechooser', () => {});
      tab.on('download', (download) => (saved = download));
    }
    const read = async (expression) =>
      (await sessions.get(tab).send('Runtime.evaluate', { expression, returnByValue: true })).result
        .value;
    const card = await read(READ_CARD);
    if (!card) return;
    const [, reply] = replies.find(([words]) => words.test(card.text)) ?? [];
    const elsewhere = card.text.startsWith('In the other tab');
    // The portal's tab is of interest only when the other has left the toy site.
    if (
      elsewhere &&
      (!reply ||
        context.pages().some((each) => each.url().includes('/r/') && !each.url().includes('block')))
    )
      return;
    await read(MARK_HANDLED);
    asked.push(card.text);
    if (await interrupt?.(tab, card.text)) return;
    if (!elsewhere && !/\?|say what happened/.test(card.text) && reply !== 'Skip')
      await obey(tab, card, saved);
    if (reply) await tab.mouse.click(card.buttons[reply].x, card.buttons[reply].y);
  }

  const attending = (async () => {
    while (present && !idle) {
      // A tab may close or move on while it is being read.
      for (const tab of context.pages()) await attend(tab).catch(() => {});
      await setTimeout(30);
    }
  })();
  onTestFinished(async () => {
    present = false;
    await close();
    await attending;
  });

  return {
    page,
    context,
    asked,
    pair: async (output, tab = page) => {
      await expect.poll(output).toMatch(PAIRING_LINK);
      const [link] = PAIRING_LINK.exec(output());
      await tab.goto(link, { waitUntil: 'commit' });
      return link;
    },
  };
}

/** Rehearses scenarios on a guided stage, and gives the CLI's result. */
export async function rehearseGuided(space, args, traits = {}) {
  const someone = await person(traits);
  const { output, ended } = space.start(['rehearse', ...args, '--json', '--port', '0']);
  await someone.pair(() => output.stderr);
  const result = await ended;
  expect(result.stdout, result.stderr).not.toBe('');
  return { ...result, asked: someone.asked };
}
