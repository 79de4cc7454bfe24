import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { amountIn, goTo, gridRows, openApp } from '../../support/apps';
import { heading } from '../../support/browser';
import { button } from '../../support/frame';

const DEAL = 'Kestrel: Platform rollout';
const forecast = async (page) => (
  await goTo(page, '/demo/crm/forecasting'),
  gridRows(page, 'Forecast')
);

test('a dragged card changes its stage, and the forecast rolls it up from seller to company', async () => {
  const { page } = await openApp('/demo/crm/forecasting');
  const before = await forecast(page);
  await goTo(page, '/demo/crm/opportunities');
  await page.getByLabel('Search opportunities').fill(DEAL);
  const card = page.locator('.board-card').filter({ hasText: DEAL });
  const amount = amountIn((await card.innerText()).match(/\$[\d,]+/)[0]);
  const lane = page.getByRole('region', { name: 'Negotiation' });
  await card.dragTo(lane, { steps: 5 });
  await lane.getByText(DEAL).waitFor();

  const after = await forecast(page);
  const gained = after.flatMap((row, index) =>
    row.Commit === before[index].Commit
      ? []
      : [[row.Team, amountIn(row.Commit) - amountIn(before[index].Commit)]],
  );
  expect(gained).toEqual([
    ['All sales', amount],
    ['Enterprise West', amount],
    ['Jordan Avery', amount],
  ]);
});

test('the stage path moves on, and the amount is the sum of the products', async () => {
  const { page } = await openApp('/demo/crm/opportunity/O-3001');
  await button(page, 'Mark Stage as Complete').click();
  expect(await page.locator('[aria-current=step]').innerText()).toBe('Negotiation');
  await button(page, 'Add Product').click();
  await page.getByLabel('Product', { exact: true }).selectOption('Premier support');
  await page.getByLabel('Quantity').fill('1,5');
  await button(page, 'Save').click();
  expect(await page.getByRole('alert').innerText()).toBe(
    'Quantity needs a number, such as 1,250.50.',
  );
  await page.getByLabel('Quantity').fill(' 2 ');
  await button(page, 'Save').click();
  const lines = await gridRows(page, 'Products');
  expect(lines.at(-1)['Total Price']).toBe('$48,000');
  expect(amountIn(await page.locator('dt:text-is("Amount") + dd').innerText())).toBe(
    lines.reduce((total, line) => total + amountIn(line['Total Price']), 0),
  );
});

test('a converted lead becomes an account, a contact and an opportunity, and is exported as text', async () => {
  const { page } = await openApp('/demo/crm/leads');
  const [lead] = await gridRows(page, 'Leads');
  await button(page, `Convert ${lead.Company}`).click();
  await page.getByLabel('Account name').fill('=<b>Zebra</b>');
  await button(page, 'Convert Lead').click();
  await expect.poll(() => heading(page)).toBe('Wexford: Platform rollout');
  await page.getByRole('link', { name: '=<b>Zebra</b>' }).click();
  await expect.poll(() => heading(page)).toBe('=<b>Zebra</b>');
  expect((await gridRows(page, 'Contacts')).map(({ Name }) => Name)).toEqual([lead.Name]);

  await goTo(page, '/demo/crm/accounts');
  await page.getByLabel('Search accounts').fill('zebra');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8').split('\r\n')[1]).toMatch(
    /^"'=<b>Zebra<\/b>",Manufacturing,.*,64800,/,
  );
});

test('one long pasted word, as a job title or a name, does not widen the page', async () => {
  const word = 'W'.repeat(200);
  const { page } = await openApp('/demo/crm/settings');
  await page.getByLabel('Job title').fill(word);
  await button(page, 'Save').click();
  await goTo(page, '/demo/crm/dashboard');
  await page.locator('main li').getByRole('link', { name: 'Kestrel' }).first().click();
  await button(page, 'Edit').click();
  await page.getByLabel('Account name').fill(word);
  await button(page, 'Save').click();
  await goTo(page, '/demo/crm/dashboard');
  await page.getByRole('link', { name: word }).first().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});

test("a campaign's converted leads are those that link to an opportunity", async () => {
  const { page } = await openApp('/demo/crm/campaigns');
  const campaigns = await gridRows(page, 'Campaigns');
  await goTo(page, '/demo/crm/leads');
  await page.getByLabel('Filter by status').selectOption('Converted');
  const converted = await gridRows(page, 'Leads');
  for (const { 'Campaign Name': name, Converted } of campaigns)
    expect(converted.filter(({ Campaign }) => Campaign === name)).toHaveLength(Number(Converted));
  await page.getByRole('link', { name: 'View opportunity' }).first().click();
  await expect.poll(() => heading(page)).toContain(`${converted[0].Company.split(' ')[0]}: `);
});
