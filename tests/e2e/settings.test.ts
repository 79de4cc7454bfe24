import { expect, test } from 'vitest';
import { appears, go, muteSocket, soon, stopClock, tile, tileTitles } from '../support/frame';
import { openPortal } from '../support/portal';

const HIDING_BANK = {
  success: true,
  settings: { hidden_modules: ['Bank'], show_all_tiles: false, tile_order: [] },
};

/** A dashboard under a stopped clock, whose calls for the settings wait for the test to answer. */
async function openWithHeldSettings() {
  const { page, server } = await openPortal('/api/health');
  const calls = [];
  await Promise.all([
    muteSocket(page),
    stopClock(page),
    page.route('**/api/settings', (route) => calls.push(route)),
  ]);
  await page.goto(server.url);
  await appears(page, page.getByText('Loading settings...'));
  const call = async (number) => (await expect.poll(() => calls.length).toBe(number), calls.at(-1));
  return { page, calls, call };
}

test("no tile shows while they load; they are fresh for 5 minutes, or until 'settings-updated'", async () => {
  const { page, calls, call } = await openWithHeldSettings();
  expect(await tileTitles(page)).toEqual([]);
  await (await call(1)).fulfill({ json: HIDING_BANK });
  await appears(page, tile(page, 'CRM'));
  expect(await tileTitles(page)).not.toContain('Bank');

  async function comeBackAfter(time) {
    await go(page, '/nowhere');
    await appears(page, page.getByText('Oops!'));
    await page.clock.fastForward(time);
    await go(page, '/');
    await appears(page, tile(page, 'CRM'));
  }
  await comeBackAfter('04:59');
  expect(calls.length).toBe(1);
  await comeBackAfter('00:02');
  await (
    await call(2)
  ).fulfill({ json: { success: true, settings: { hidden_modules: null, tile_order: 7 } } });
  await appears(page, tile(page, 'Bank'));

  await page.evaluate(() => dispatchEvent(new Event('settings-updated')));
  await (await call(3)).fulfill({ json: HIDING_BANK });
  await soon(page, () => tileTitles(page)).not.toContain('Bank');
  expect(await tileTitles(page)).toContain('CRM');
});

test.each([
  ['an error status', { status: 500, json: HIDING_BANK }],
  ['success: false', { json: { ...HIDING_BANK, success: false, error: 'No' } }],
])('%s is retried twice, and then the defaults are shown', async (_name, answer) => {
  const { page, calls } = await openWithHeldSettings();
  const notice = page.getByRole('status').filter({ hasText: 'Failed to load settings' });
  let answered = 0;
  await soon(page, async () => {
    // The clock stands while a call is open, so that none can time out.
    if (answered < calls.length) await calls[answered++].fulfill(answer);
    else await page.clock.runFor(20);
    return notice.count();
  }).toBe(1);
  expect([answered, await notice.innerText(), await tileTitles(page)]).toEqual([
    3,
    expect.stringContaining('Settings unavailable. Showing defaults.'),
    expect.arrayContaining(['Bank']),
  ]);
});
