import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { amountIn, gridRows, openApp } from '../../support/apps';
import { axeFindings } from '../../support/axe';
import { heading } from '../../support/browser';
import { button } from '../../support/frame';

const PATH = '/demo/customer-portal';

test('an invoice follows from its month of usage, downloads, and is paid', async () => {
  const { page } = await openApp(PATH);
  const balance = async () => amountIn(await page.locator('.stat strong').innerText());
  const due = await balance();
  await button(page, 'Usage').click();
  await page.getByLabel('Month', { exact: true }).selectOption('1');
  const used = amountIn((await page.getByText(/ of 100,000$/).innerText()).split(' of ')[0]);
  expect(used).toBeGreaterThan(100_000);

  await button(page, 'Invoices').click();
  const amounts = (await gridRows(page, 'Charges')).map(({ Amount }) => amountIn(Amount));
  expect(Math.abs(amounts[1] - (used - 100_000) * 0.0075)).toBeLessThan(0.0051);
  expect(amounts.reduce((total, each) => total + each)).toBeCloseTo(due);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(`Total,USD,${due}`);
  await button(page, 'Pay now').click();
  await button(page, 'Confirm payment').click();
  expect(await page.getByRole('alert').innerText()).toBe('Check the box to authorize the charge.');
  await page.getByRole('checkbox').check();
  await button(page, 'Confirm payment').click();
  await button(page, 'Overview').click();
  expect(await balance()).toBe(0);
});

test('a search leads to an article and a ticket, and a revoked key leaves the overview', async () => {
  const { page } = await openApp(PATH);
  await page.getByLabel('Search help articles').fill('hmac DIGEST');
  await page.getByRole('region', { name: 'Search results' }).getByRole('button').click();
  expect(await heading(page)).toBe('Verify a webhook signature');
  await button(page, 'New ticket').click();
  await page.getByLabel('Subject').fill('<b>Zebra</b>');
  await page.getByLabel('Description').fill('It still fails.');
  await button(page, 'Submit ticket').click();
  await page.getByLabel('Your reply').fill('Found it.');
  await button(page, 'Send').click();
  await button(page, 'Close ticket').click();
  expect(await page.locator('.thread-text').allInnerTexts()).toEqual([
    'It still fails.',
    'Found it.',
  ]);
  expect(await page.getByRole('button', { name: '<b>Zebra</b>' }).innerText()).toMatch(
    /#48214 · Developers.*Closed/s,
  );

  await button(page, 'API keys').click();
  await button(page, 'New key').click();
  await page.getByLabel('Key name').fill('staging');
  await button(page, 'Create key').click();
  expect(await page.getByRole('alert').innerText()).toBe('You already have a key called staging.');
  await button(page, 'Cancel').click();
  await button(page, 'Revoke Production').click();
  await page.getByLabel('Name of the key').fill('Production');
  await button(page, 'Revoke for good').click();
  await button(page, 'Overview').click();
  expect(await page.locator('dt', { hasText: 'API key' }).innerText()).toBe(
    'API key (Order notifications)',
  );
});

test('the sections behind the overview are accessible in light and dark, and fit a phone', async () => {
  const { page } = await openApp(PATH);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 375, height: 700 });
  for (const look of ['light', 'dark']) {
    await page.evaluate(
      (dark) => document.documentElement.classList.toggle('dark', dark),
      look === 'dark',
    );
    for (const section of ['Tickets', 'Invoices', 'Usage', 'API keys']) {
      await button(page, section).click();
      expect.soft(await axeFindings(page, '.app'), `${section}, ${look}`).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), section)
        .toBe(375);
    }
  }
});
