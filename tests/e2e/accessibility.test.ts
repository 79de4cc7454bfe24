import { expect, test } from 'vitest';
import { strings as de } from '../../web/locales/de';
import { en } from '../../web/locales/en';
import { strings as he } from '../../web/locales/he';
import { axeFindings } from '../support/axe';
import { visitor } from '../support/browser';
import { button, go, overlaysOf, stopClock, toasts } from '../support/frame';
import { openPortal } from '../support/portal';
import { CHART } from '../support/talks';

/** Calls `look` on each kind of page and each overlay, with a selector for the part that is new. */
async function tour(page, words, look) {
  async function visit(path, ready) {
    await go(page, path);
    await page.locator(ready).first().waitFor();
    await look(path, 'html');
  }
  async function open({ name, opener, shown }, part) {
    await opener.press('Enter');
    await shown.waitFor();
    await look(name, part);
    await page.keyboard.press('Escape');
    await shown.waitFor({ state: 'detached' });
  }
  await visit('/', 'main li h3');
  for (const overlay of overlaysOf(page, words)) await open(overlay, '[role=dialog], aside');
  await visit('/secdemo', `h1:text-is("${words.labs.title}")`);
  await visit('/secdemo/formjacking', `button:has-text("${words.labs.run}")`);
  await visit(CHART, '.ehr h1');
  const by = (name, shown) => ({ name, opener: button(page, name), shown });
  await open(by(words.frame.toggleSidebar, page.getByRole('dialog')), '[role=dialog]');
  await open(by(words.performance.button, button(page, words.performance.export)), 'aside');

  await stopClock(page);
  await go(page, `${CHART}?attack=phishing&auto=true&delay=0`);
  await expect.poll(async () => (await page.clock.runFor(400), toasts(page).count())).toBe(1);
  await page.locator('[data-phase=blocked]').waitFor();
  await look('a blocked attack', '[data-scene], [data-sonner-toaster]', true);
}

test.each([
  ['light', en, { colorScheme: 'light' }, 'en'],
  ['dark', en, { colorScheme: 'dark' }, 'en'],
  ['Hebrew', he, { colorScheme: 'light' }, 'he'],
])('axe finds nothing serious in %s', async (_name, words, media, lang) => {
  const { page } = await openPortal(`/?lang=${lang}`);
  await page.emulateMedia({ ...media, reducedMotion: 'reduce' });
  await page.reload();
  await page.locator('h1').waitFor();
  const findings = [];
  await tour(page, words, async (place, part, stopped) => {
    let done = false;
    const scan = axeFindings(page, part).finally(() => (done = true));
    // Axe yields on timers.
    if (stopped)
      await expect.poll(async () => (await page.clock.runFor(1), done), { interval: 1 }).toBe(true);
    findings.push(...(await scan).map((finding) => `${place}: ${finding}`));
  });
  expect(findings).toEqual([]);
});

test.each([
  ['de', de],
  ['he', he],
])('nothing scrolls sideways at 375 px in %s', async (lang, words) => {
  const { page } = await openPortal(`/?lang=${lang}`);
  await page.setViewportSize({ width: 375, height: 700 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.locator('h1').waitFor();
  await tour(page, words, async (place) => {
    const tooWide = await page
      .locator('html, [role=dialog], aside.fixed, [data-scene]')
      .evaluateAll((parts) =>
        parts
          .filter((part) => {
            const { left, right } = part.getBoundingClientRect();
            return left < 0 || right > 375 || part.scrollWidth > part.clientWidth;
          })
          .map(({ tagName }) => tagName),
      );
    expect([place, tooWide]).toEqual([place, []]);
  });
});

/** Sentences laid out the other language's way, which puts their full stop at the wrong end. */
const backwardSentences = (page) =>
  page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const text = node.textContent.trimEnd();
      if (!/\p{L}\.$/u.test(text)) continue;
      const [letter, stop] = [2, 1].map((back) => {
        const range = new Range();
        range.setStart(node, text.length - back);
        range.setEnd(node, text.length - back + 1);
        return range.getBoundingClientRect();
      });
      if (stop.width && stop.x < letter.x !== /\p{Script=Hebrew}/u.test(text)) found.push(text);
    }
    return found;
  });

test('in Hebrew every sentence reads its own way, an English one too', async () => {
  const { page } = await openPortal('/?lang=he');
  const look = async (place) => expect([place, await backwardSentences(page)]).toEqual([place, []]);
  await page.locator('h1').waitFor();

  await go(page, '/tools/tech-demo-setup');
  await page.evaluate(() => void (document.execCommand = () => false));
  await page.getByRole('button', { name: /^Copy/ }).first().click();
  await page.getByText('The browser refused to copy.').waitFor();
  await look("a tool's toast");
  await page.reload();
  await page.locator('h1').waitFor();

  await go(page, '/secdemo/formjacking');
  await page.route('**/api/runs', (route) => route.abort());
  await button(page, he.labs.run).click();
  await page.getByText(he.labs.notRun).waitFor();
  await look('a lab that did not start');
  await tour(page, he, look);
});

test('one faint row among many is found, as is a colour that fails only in the dark', async () => {
  const page = await visitor();
  const rows = '<li><b>Row</b></li>'.repeat(20);
  await page.setContent(`<style>
    li:nth-child(17) { background: #222 }
    .dark li:nth-child(17) { background: none }
    .dark li:nth-child(9) b { color: #eee }
  </style><ul>${rows}</ul>`);
  expect(await axeFindings(page, 'ul')).toEqual([expect.stringContaining('#222222')]);
  await page.evaluate(() => document.body.classList.add('dark'));
  expect(await axeFindings(page, 'ul')).toEqual([expect.stringContaining('#eeeeee')]);
});
