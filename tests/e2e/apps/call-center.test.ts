import { expect, test } from 'vitest';
import { amountIn, goTo, gridRows, openApp } from '../../support/apps';
import { button, stopClock } from '../../support/frame';

const HOME = '/demo/call-center';
const CUSTOMER = `${HOME}/customer/C-20001`;
const SCORECARD = `${HOME}/agent/AG-101`;
const figure = async (page, name) =>
  amountIn(await page.getByRole('group', { name, exact: true }).locator('strong').innerText());
const refusal = (page) => page.locator('.app').getByRole('alert').innerText();

async function verify(page, zip, pin) {
  await page.getByLabel('Billing ZIP').fill(zip);
  await page.getByLabel('Support PIN').fill(pin);
  await button(page, 'Verify caller').click();
}

async function wrapUp(page, disposition) {
  await page.getByRole('combobox', { name: 'Disposition' }).selectOption(disposition);
  await button(page, 'Save wrap-up').click();
}

test('a verified call opens the account, lasts across screens, and lands in the history and figures', async () => {
  const { page } = await openApp(SCORECARD);
  const handled = await figure(page, 'Calls handled');
  await button(page, 'Answer').click();
  await verify(page, '60614', '0000');
  expect(await refusal(page)).toBe('Those answers do not match. Attempts left: 2.');
  expect(await button(page, 'Issue credit').isDisabled()).toBe(true);
  await verify(page, '60614', '4827');
  await button(page, 'Issue credit').click();
  await page.getByLabel('Amount').fill('50.01');
  await button(page, 'Apply credit').click();
  expect(await refusal(page)).toContain('$50.00 more');
  await page.getByLabel('Amount').fill('19');
  await button(page, 'Apply credit').click();

  await goTo(page, `${HOME}/kb/invoices`);
  await button(page, 'Attach to call').click();
  await button(page, 'Yes').click();
  await page.getByText('168 of 179 agents').waitFor();
  await button(page, 'Hold').click();
  await page.getByText('On hold · Billing').waitFor();
  await button(page, 'End call').click();
  await page.getByLabel('Call notes').fill('<b>Zebra</b>');
  await wrapUp(page, 'Resolved');

  await goTo(page, CUSTOMER);
  const history = page.getByRole('list', { name: 'History' });
  expect(await history.locator('li').first().innerText()).toMatch(
    /Charged twice this month · Resolved.*<b>Zebra<\/b>.*Explain an invoice/s,
  );
  expect(await history.innerText()).toContain('Credit of $19.00: Duplicate charge');
  expect(await button(page, 'Issue credit').isDisabled()).toBe(true);
  await goTo(page, SCORECARD);
  expect(await figure(page, 'Calls handled')).toBe(handled + 1);
});

test('three wrong answers end verification, and a transferred call keeps its length', async () => {
  const { page } = await openApp(CUSTOMER);
  await stopClock(page);
  await button(page, 'Answer').click();
  for (const pin of ['1', '2', '3']) await verify(page, '60614', pin);
  expect(await refusal(page)).toContain('Verification failed 3 times');
  expect(await button(page, 'Verify caller').count()).toBe(0);
  await page.clock.fastForward(95_000);
  await expect.poll(() => page.getByRole('timer', { name: 'Call time' }).innerText()).toBe('1:35');
  await button(page, 'Transfer').click();
  await page.getByLabel('Destination').selectOption('Technical queue');
  await button(page, 'Complete transfer').click();
  await wrapUp(page, 'Resolved');
  expect(await refusal(page)).toContain('cannot be Resolved');
  await wrapUp(page, 'Transferred');
  await page.getByText('Dana Whitlock, 1:35. Transferred to Technical queue.').waitFor();
});

test('the wallboard follows the calls, an evaluation moves the score, and search reads whole articles', async () => {
  const { page } = await openApp(`${HOME}/team-lead`);
  const queues = await gridRows(page, 'Queues');
  const inTime = queues.reduce(
    (total, row) => total + amountIn(row.Offered) * amountIn(row['Service level']),
    0,
  );
  const level = await figure(page, 'Service level');
  const offered = queues.reduce((total, row) => total + amountIn(row.Offered), 0);
  expect(level).toBeCloseTo(inTime / offered, 0);
  await page.getByLabel('Service level threshold').selectOption('60');
  expect(await figure(page, 'Service level')).toBeGreaterThan(level);
  expect(await figure(page, 'Calls waiting')).toBe(7);

  await goTo(page, SCORECARD);
  const scores = Object.values((await gridRows(page, 'Evaluations')).at(-1))
    .slice(1)
    .map(Number);
  await button(page, 'Evaluate a call').click();
  await page.getByLabel('Verified before any change').selectOption('Missed');
  await button(page, 'Submit evaluation').click();
  expect(await refusal(page)).toBe('A score under 85 needs a coaching note.');
  await page.getByLabel('Coaching note').fill('Verify first.');
  await button(page, 'Submit evaluation').click();
  expect(await figure(page, 'Quality score')).toBe(
    Math.round(scores.reduce((a, b) => a + b) / (scores.length + 1)),
  );

  await goTo(page, `${HOME}/kb`);
  await page.getByLabel('Search articles').fill('v-310');
  expect(await page.locator('.app main a').allInnerTexts()).toEqual([
    'Troubleshoot a VPN that drops or will not connect',
  ]);
});

test("the wallboard's widest figure stays on one line on a 1280-pixel screen", async () => {
  const { page } = await openApp(`${HOME}/team-lead`);
  await page.setViewportSize({ width: 1280, height: 720 });
  const figure = page.getByRole('group', { name: 'Service level' }).locator('strong');
  const lines = await figure.evaluate(async (element) => {
    await document.fonts.ready;
    element.textContent = '88.8%';
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
});
