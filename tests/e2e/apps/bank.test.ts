import { readFileSync } from 'node:fs';
import { sum } from 'd3-array';
import { expect, test } from 'vitest';
import { amountIn, gridRows, openApp } from '../../support/apps';
import { axeFindings } from '../../support/axe';
import { button } from '../../support/frame';

const show = (page, name) =>
  page.getByRole('navigation', { name: 'Banking' }).getByRole('button', { name }).click();
const refusal = (page) => page.getByRole('alert').innerText();
async function balances(page) {
  await show(page, 'Overview');
  return (await page.getByRole('list', { name: 'Accounts' }).locator('strong').allInnerTexts()).map(
    amountIn,
  );
}
const near = (amounts) => amounts.map((amount) => expect.closeTo(amount, 2));

test('a transfer moves both balances once confirmed, never overdraws, and is on a statement that adds up', async () => {
  const { page } = await openApp('/demo/bank');
  const [checking, savings, travel, owed] = await balances(page);
  await show(page, 'Transfer');
  const review = async (amount) => {
    await page.getByLabel('Amount').fill(amount);
    await button(page, 'Review transfer').click();
  };
  await review((checking + 0.01).toFixed(2));
  expect(await refusal(page)).toMatch(/^Everyday Checking has only \$[\d,.]+ available/);
  await review('1.005');
  expect(await refusal(page)).toBe('Enter the amount in dollars and whole cents.');
  await review('$1,250.75');
  expect(await balances(page)).toEqual([checking, savings, travel, owed]);
  await show(page, 'Transfer');
  await button(page, 'Confirm transfer').click();
  expect(await balances(page)).toEqual(near([checking - 1250.75, savings + 1250.75, travel, owed]));

  await show(page, 'Statements');
  const summary = async () =>
    (await page.getByRole('table', { name: 'Summary' }).locator('td').allInnerTexts()).map(
      amountIn,
    );
  const lastClosing = (await summary())[3];
  await button(page, 'This month so far').click();
  const [opening, credits, debits, closing] = await summary();
  const lines = await gridRows(page, 'Transactions');
  expect([
    opening,
    opening + credits - debits,
    opening + sum(lines, ({ Amount }) => amountIn(Amount)),
    checking - 1250.75,
  ]).toEqual(near([lastClosing, closing, closing, closing]));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download statement').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /<style>.*\.statement.*Transfer to High-Yield Savings<\/td><td class="figure">-\$1,250\.75/s,
  );
});

test('a new payee is paid by card only while it is unlocked, and the payment can be found', async () => {
  const { page } = await openApp('/demo/bank');
  const owed = (await balances(page))[3];
  const flipLock = async () => {
    await show(page, 'Cards');
    await page.getByRole('switch', { name: 'Lock credit card' }).click();
    await show(page, 'Pay bills');
  };
  const pay = async () => {
    await button(page, 'Pay <b>Zebra</b>').click();
    await page.getByLabel('Pay from').selectOption('Rewards Card');
    await button(page, 'Send payment').click();
  };
  await flipLock();
  await button(page, 'Add a payee').click();
  await page.getByLabel('Payee name').fill('<b>Zebra</b>');
  await page.getByLabel('Your account number').fill('12345');
  await page.getByLabel('Amount due').fill('42.10');
  await button(page, 'Save payee').click();
  await pay();
  expect(await refusal(page)).toMatch(/^Your Rewards Card is locked/);
  await button(page, 'Cancel').click();
  await flipLock();
  await pay();
  expect((await balances(page))[3]).toBeCloseTo(owed + 42.1, 2);

  await show(page, 'Activity');
  await page.getByLabel('Search transactions').fill('zebra');
  const found = page.getByRole('list', { name: 'Transactions' }).getByRole('listitem');
  expect(await found.allInnerTexts()).toEqual([
    expect.stringMatching(/<b>Zebra<\/b>.*Bills.*-\$42\.10/s),
  ]);
  await page.getByLabel('Filter by category').selectOption('Dining');
  expect(await found.count()).toBe(0);
});

test.each(['light', 'dark'])(
  'the other sections are accessible and fit a phone, in %s',
  async (colorScheme) => {
    const { page } = await openApp('/demo/bank');
    if (colorScheme === 'dark') {
      await button(page, 'Switch between light and dark').click();
      await page.locator('html.dark').waitFor();
    }
    await page.setViewportSize({ width: 375, height: 700 });
    for (const section of ['Activity', 'Transfer', 'Pay bills', 'Cards', 'Statements']) {
      await show(page, section);
      expect.soft(await axeFindings(page, '.app'), section).toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), section)
        .toBe(375);
    }
  },
);

async function activityOn(page, when) {
  await page.clock.setSystemTime(when);
  await page.reload();
  await show(page, 'Activity');
}
const entries = (page) => page.getByRole('list', { name: 'Transactions' }).getByRole('listitem');
async function search(page, text) {
  await page.getByLabel('Search transactions').fill(text);
  return (await entries(page).allInnerTexts()).map((each) => each.replace(/\s+/g, ' '));
}

test('a note stays on its own transaction as the days and months go by', async () => {
  const { page } = await openApp('/demo/bank');
  const note = async (name, text) => {
    await search(page, name);
    await entries(page).first().click();
    await page.getByLabel('Note').fill(text);
    await button(page, 'Save changes').click();
  };
  await activityOn(page, '2031-03-30T12:00');
  await show(page, 'Transfer');
  await page.getByLabel('Amount').fill('77.77');
  await button(page, 'Review transfer').click();
  await button(page, 'Confirm transfer').click();
  await show(page, 'Activity');
  await note('Transfer from', 'zebra fund');
  await note('Juniper Court', 'zebra rent');

  for (const later of ['2031-03-31T12:00', '2031-04-02T12:00', '2031-05-31T12:00']) {
    await activityOn(page, later);
    expect(await search(page, 'zebra'), later).toEqual([
      'Transfer from Everyday Checking Mar 30 · zebra fund · High-Yield Savings +$77.77',
      'Juniper Court Apartments Mar 2 · zebra rent · Everyday Checking -$1,850.00',
    ]);
  }
});

test('notes that are stored under serial references move to the dated ones', async () => {
  const { page } = await openApp('/demo/bank');
  const own = {
    id: 'FH-620242',
    accountId: 'checking',
    day: '2026-12-30',
    name: 'Skyreed Internet',
    category: 'Bills',
    amount: -5,
  };
  const edited = { 'FH-620186': { memo: 'zebra rent' }, [own.id]: { memo: 'zebra bill' } };
  await page.evaluate(
    (changes) =>
      localStorage.setItem('demoportal_visitor', JSON.stringify({ 'bank.ledger': changes })),
    { added: [own], edited },
  );
  for (const when of ['2026-12-31T12:00', '2027-01-02T12:00']) {
    await activityOn(page, when);
    expect(await search(page, 'zebra'), when).toEqual([
      'Skyreed Internet Dec 30 · zebra bill · Everyday Checking -$5.00',
      'Juniper Court Apartments Dec 2 · zebra rent · Everyday Checking -$1,850.00',
    ]);
  }
});
