import { expect, test } from 'vitest';
import { deadlineAfter } from '../../../web/apps/legal/data/court-days';
import { amountIn, goTo, gridRows, openApp } from '../../support/apps';
import { button } from '../../support/frame';

const at = (screen) => `/demo/legal/${screen}`;
const figure = async (page, label) =>
  amountIn(await page.locator(`dt:text-is("${label}") + dd`).innerText());
const refusal = (page) => page.locator('.app').getByRole('alert').innerText();
const standing = (page) => page.locator('.app').getByRole('status').textContent();

test.each([
  ['an ordinary day', '2025-03-04', false, '2025-03-18'],
  ['a Saturday', '2025-03-01', false, '2025-03-17'],
  ['Thanksgiving', '2025-11-13', false, '2025-11-28'],
  ['Memorial Day', '2025-05-12', false, '2025-05-27'],
  ['a holiday observed on Friday', '2026-06-19', false, '2026-07-06'],
  ['a Saturday, by mail', '2025-03-01', true, '2025-03-20'],
])('fourteen days that end on %s', (_name, served, mailed, due) =>
  expect(deadlineAfter(served, 14, mailed)).toBe(due),
);

test('a filing takes the next number and sets a deadline, and conflicts and walls refuse', async () => {
  const { page } = await openApp(at('cases'));
  await button(page, 'Add filing').click();
  await page.getByLabel('Description').fill('to strike <b>Zebra</b>');
  await page.getByLabel('Filed and served on').fill('2025-06-20');
  await button(page, 'Enter on docket').click();
  expect((await gridRows(page, 'Docket')).at(-1)).toMatchObject({
    'No.': '7',
    'Docket text': 'Motion to strike <b>Zebra</b>',
    Deadline: 'Opposition 07/07/2025',
  });
  await goTo(page, at('calendar'));
  const deadlines = page.getByRole('list', { name: 'Deadlines' });
  expect(await deadlines.getByRole('button').first().getAttribute('title')).toBe(
    'Mark met: Opposition, Whitcombe v. Dravenmoor Freight, Jul 7',
  );
  await page.getByLabel('Matter in view').selectOption('M-1041');
  expect(await deadlines.innerText()).not.toContain('Whitcombe');

  await goTo(page, at('clients'));
  await page.getByLabel('Name to check').fill('dravenmoor, LLC');
  expect(await standing(page)).toContain('Adverse party in Whitcombe v. Dravenmoor Freight');
  await page.getByLabel('Matter in view').selectOption('M-1042');
  await goTo(page, at('time-tracking'));
  await page.getByLabel('Timekeeper').selectOption('Samuel Ostrow');
  await page.getByLabel('Hours worked').fill('1');
  await page.getByLabel('Narrative').fill('Read the file');
  await button(page, 'Record time').click();
  expect(await refusal(page)).toMatch(/^Samuel Ostrow is screened from Whitcombe/);
});

test('timed work is invoiced and paid from trust, which balances and cannot be overdrawn', async () => {
  const { page } = await openApp(at('trust'));
  const held = amountIn((await gridRows(page, 'Ledger')).at(-1).Balance);
  const start = Date.now();
  await page.clock.setFixedTime(start);
  await button(page, 'Start timer').click();
  await page.clock.setFixedTime(start + 13 * 60_000);
  await page.reload();
  expect(await page.getByRole('timer').innerText()).toBe('00:13:00');
  await button(page, 'Stop timer').click();

  await goTo(page, at('billing'));
  await button(page, 'Bill M-1042').click();
  await button(page, 'Issue invoice').click();
  const lines = await gridRows(page, 'Services');
  expect(lines.at(-1)).toMatchObject({ By: 'HM', Hours: '0.3', Amount: '$186.00' });
  const due = await figure(page, 'Balance due');
  expect(due).toBeCloseTo(lines.reduce((total, { Amount }) => total + amountIn(Amount), 0));
  expect(await button(page, 'Bill M-1042').count()).toBe(0);
  await button(page, 'Pay from trust').click();
  await button(page, 'Apply payment').click();
  expect(await figure(page, 'Balance due')).toBe(0);

  await goTo(page, at('trust'));
  const last = (await gridRows(page, 'Ledger')).at(-1);
  expect(last.Purpose).toBe('Earned fees, INV-2481');
  expect(amountIn(last.Balance)).toBeCloseTo(held - due);
  expect(await standing(page)).toBe('In balance');
  await page.getByRole('checkbox').last().check();
  expect(await standing(page)).toBe(`Out by ${last.Disbursed}`);

  await button(page, 'Disburse').click();
  await page.getByLabel('Pay to').fill('Halden Forensics');
  await page.getByLabel('Memo').fill('Report');
  await page.getByLabel('Amount').fill((held - due + 0.01).toFixed(2));
  await button(page, 'Post to ledger').click();
  expect(await refusal(page)).toContain(`Eleanor Whitcombe has only ${last.Balance} in trust.`);
});
