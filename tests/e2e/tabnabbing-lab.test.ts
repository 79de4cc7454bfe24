import { expect, test } from 'vitest';
import { visitor } from '../support/browser';
import { workspace } from '../support/cli';

/** Starts the lab step by step, and gives its first window, with the link still to be clicked. */
async function noticeboard(page) {
  const { url } = await workspace().serve();
  await page.goto(`${url}/secdemo/tabnabbing-demo`);
  const [first] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('button', { name: 'Step by step' }).click(),
  ]);
  await first.locator('.awaited').waitFor();
  return first;
}

test.each(['before', 'after'])(
  'closing the first window %s the second has loaded does not pass for protection',
  async (when) => {
    const page = await visitor();
    const recipe = new Promise((resolve) => page.context().route('**/recipe', resolve));
    const first = await noticeboard(page);
    // The first window takes the second with it when it can, which a killed tab cannot.
    await first.evaluate(() =>
      addEventListener('pagehide', (event) => event.stopImmediatePropagation(), true),
    );
    const opened = page.context().waitForEvent('page');
    await first.click('.awaited');
    const held = await recipe;
    if (when === 'before') await first.close();
    await held.continue();
    const second = await opened;
    const ended = second.waitForEvent('close');
    await second.waitForLoadState('domcontentloaded');
    await Promise.all([first.close(), ended]);
    await page.reload();
    expect(await page.locator('[data-outcome]').getAttribute('data-outcome')).toBe('inconclusive');
  },
);

function takeOpenerAway() {
  if (location.hostname === 'outsider.localhost') window.opener = null;
}

function forceNoopener() {
  const open = window.open.bind(window);
  if (location.hostname === 'victim.localhost')
    window.open = (url) => open(url, '_blank', 'noopener');
}

test.each([
  ['takes the opener away', takeOpenerAway],
  ['forces noopener', forceNoopener],
])('a browser that %s blocks', async (_what, policy) => {
  const page = await visitor();
  await page.context().addInitScript(policy);
  await (await noticeboard(page)).click('.awaited');
  const verdict = page.locator('[data-outcome=blocked], [data-outcome=exposed]');
  expect(await verdict.innerText()).toMatch(/Blocked[^]*no handle/);
});
