import { expect, test } from 'vitest';
import { browserWith, runningBrowser } from '../support/browser';
import { workspace } from '../support/cli';
import { HANG_MS } from '../support/hang';

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Without its same-origin rule, Chromium lets the drop through, as Firefox does. */
async function learnerInLenientBrowser() {
  const space = workspace();
  const program = browserWith(space, '--disable-web-security', '--window-size=1440,1000');
  const [{ url }, { browser }] = await Promise.all([
    space.serve(),
    runningBrowser(space.at('profile'), program),
  ]);
  const [page] = browser.contexts()[0].pages();
  page.setDefaultTimeout(HANG_MS);
  const session = await page.context().newCDPSession(page);
  const board = page.frameLocator('iframe');
  const verdict = page.getByRole('status', { name: 'Verdict' });
  await page.goto(`${url}/secdemo/drag-drop-leak-demo`);
  await Promise.all([
    page.waitForResponse('**/_move/file'),
    page.getByRole('button', { name: 'Step by step' }).click(),
  ]);
  return {
    page,
    verdict,
    /** `dragCancel` is what Esc does. */
    drag: async (tray, ending) => {
      await verdict.locator('[data-prompt]').waitFor();
      const [from, to] = await Promise.all(
        ['.awaited', tray].map((place) => middle(board.locator(place))),
      );
      const began = new Promise((resolve) => session.once('Input.dragIntercepted', resolve));
      const mouse = (type, at) =>
        session.send('Input.dispatchMouseEvent', { type, button: 'left', clickCount: 1, ...at });
      await session.send('Input.setInterceptDrags', { enabled: true });
      await mouse('mousePressed', from);
      await mouse('mouseMoved', { ...from, x: from.x + 20 });
      const { data } = await began;
      const step = (type, at) => session.send('Input.dispatchDragEvent', { type, data, ...at });
      await step('dragEnter', from);
      await step('dragOver', to);
      await step('dragOver', to);
      await Promise.all([page.waitForRequest('**/_moved/*'), step(ending, to)]);
    },
  };
}

test("Esc over the outsider's tray is no refusal by the browser", async () => {
  const { page, verdict, drag } = await learnerInLenientBrowser();
  const askedAgain = () => page.waitForResponse('**/_move/share');
  await Promise.all([askedAgain(), drag('#own', 'drop')]);
  const outcome = verdict.locator('[data-outcome]').getAttribute('data-outcome');
  let tries = 0;
  for (let over = false; !over; tries += 1)
    [over] = await Promise.all([
      Promise.race([outcome, askedAgain().then(() => false)]),
      drag('#foreign', 'dragCancel'),
    ]);
  expect([await outcome, tries]).toEqual(['inconclusive', 3]);
  expect(await verdict.innerText()).toContain('The tray saw the card, but no drop followed');
});

test('a drag that missed is asked for again only once the server has heard of it', async () => {
  const { page, drag } = await learnerInLenientBrowser();
  const order = [];
  page.on('request', (request) => request.url().endsWith('/_move/file') && order.push('asked'));
  await page.route('**/_moved/file', async (route) => {
    // A slow network holds the report for longer than the page takes to mark the card anew.
    const frame = route.request().frame();
    await frame.locator('.awaited').waitFor();
    for (let drawn = 0; drawn < 10; drawn += 1)
      await frame.evaluate(() => new Promise(requestAnimationFrame));
    order.push('heard');
    await route.continue();
  });
  await Promise.all([page.waitForResponse('**/_move/file'), drag('.site-header', 'drop')]);
  expect(order).toEqual(['heard', 'asked']);
});
