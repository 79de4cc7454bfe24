import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { amountIn, goTo, openApp } from '../../support/apps';
import { heading } from '../../support/browser';
import { button } from '../../support/frame';

const HOME = '/demo/intranet';
const cents = (text) => Math.round(amountIn(text) * 100);

/** Reads the statement in cents, and checks that both of its columns add up. */
async function statement(page) {
  const sections = await page
    .getByRole('table', { name: 'Earnings statement' })
    .evaluate((table) =>
      [...table.tBodies, table.tFoot].map(({ rows }) =>
        [...rows]
          .filter(({ cells }) => cells.length === 4)
          .map(({ cells }) => [...cells].map((cell) => cell.textContent)),
      ),
    );
  for (const column of [2, 3]) {
    const [earnings, taxes, deductions, [net]] = sections.map((rows) =>
      rows.map((row) => cents(row[column])),
    );
    for (const amounts of [earnings, taxes, deductions])
      expect(amounts.slice(0, -1).reduce((total, each) => total + each)).toBe(amounts.at(-1));
    expect(net).toBe(earnings.at(-1) - taxes.at(-1) - deductions.at(-1));
  }
  return Object.fromEntries(
    sections.flat().map(([name, , now, year]) => [name, { now: cents(now), year: cents(year) }]),
  );
}

test('a payslip adds up, and a higher contribution changes the next one alone', async () => {
  const { page } = await openApp(`${HOME}/payroll`);
  const before = await statement(page);
  await page.getByLabel('Percent of salary').fill('16');
  await button(page, 'Change contribution').click();
  expect(await page.getByRole('alert').innerText()).toBe(
    'Percent of salary cannot be more than 15.',
  );
  await page.getByLabel('Percent of salary').fill('10%');
  await button(page, 'Change contribution').click();

  const after = await statement(page);
  const gain = (name, column = 'now') => after[name][column] - before[name][column];
  expect(after['401(k) retirement'].now).toBe(Math.round(after['Regular salary'].now / 10));
  expect(gain('401(k) retirement', 'year')).toBe(gain('401(k) retirement'));
  expect(gain('Social Security')).toBe(0);
  expect(gain('Federal income tax')).toBeLessThan(0);
  expect(gain('Net pay')).toBeLessThan(0);
  await page.getByRole('region', { name: 'Pay dates' }).getByRole('button').nth(1).click();
  expect((await statement(page))['Net pay'].now).toBe(before['Net pay'].now);
});

test('the org chart leads to a profile, and a free room is booked once a clash is avoided', async () => {
  const { page } = await openApp(HOME);
  await button(page, 'Workplace').click();
  await page.keyboard.press('Escape');
  expect(await button(page, 'Workplace').getAttribute('aria-expanded')).toBe('false');
  await button(page, 'Company').click();
  await page.getByRole('link', { name: /^Org chart Departments/ }).click();
  await button(page, 'Collapse all').click();
  const chart = page.getByRole('list', { name: 'Departments' });
  expect(await chart.getByRole('link').count()).toBe(6);
  await button(page, 'Team of Ingrid Solberg').click();
  await button(page, 'Team of Nadia Okonkwo').click();
  expect(await chart.getByRole('link').count()).toBe(11);
  await chart.getByRole('link', { name: 'Devon Marsh' }).click();
  await expect.poll(() => heading(page)).toBe('Devon Marsh');

  await goTo(page, `${HOME}/meeting-rooms`);
  await page.getByRole('button', { name: /^Book Estuary at 9:00/ }).click();
  await page.getByLabel('Meeting title').fill('<b>Zebra</b>');
  await page.getByLabel('Ends').selectOption('10.5');
  await button(page, 'Confirm booking').click();
  expect(await page.getByRole('alert').innerText()).toMatch(
    /^Estuary is taken from 10:00\sAM to 12:00\sPM for Board preparation\.$/,
  );
  await page.getByLabel('Ends').selectOption('10');
  await page.getByLabel('Attendees').fill('13');
  await button(page, 'Confirm booking').click();
  expect(await page.getByRole('alert').innerText()).toBe('Estuary seats 12. Choose a larger room.');
  await page.getByLabel('Attendees').fill('12');
  await button(page, 'Confirm booking').click();
  await goTo(page, HOME);
  expect(await page.getByRole('link', { name: '<b>Zebra</b>' }).innerText()).toMatch(
    /Estuary · .*9:00\sAM to 10:00\sAM/,
  );
});

test('chat and mail keep what is sent, and a label decides whether a file downloads', async () => {
  const { page } = await openApp(`${HOME}/chat`);
  const seen = page.getByRole('button', { name: /^Seen: Use the export API/ });
  await seen.click();
  expect(await seen.innerText()).toBe('4');
  await button(page, 'Nora Pike').click();
  await page.getByLabel('Message Nora Pike').fill('Zebra');
  await page.keyboard.press('Enter');
  const said = page.getByRole('list', { name: 'Messages' }).getByRole('listitem');
  expect(await said.allInnerTexts()).toEqual([
    expect.stringContaining('401(k)'),
    expect.stringContaining('Zebra'),
  ]);

  await goTo(page, `${HOME}/email`);
  await page.getByLabel('Write a reply').fill('All three agree.');
  await button(page, 'Send reply').click();
  await button(page, 'Archive message').click();
  expect(await said.first().innerText()).toContain('Field mapping');
  await button(page, 'Archive').click();
  expect(await said.first().innerText()).toContain('Salary review: final check');
  await button(page, 'Sent').click();
  expect(await said.first().innerText()).toMatch(
    /Ingrid Solberg.*Re: Salary review.*All three agree/s,
  );

  await goTo(page, `${HOME}/documents`);
  await button(page, 'Salary review.csv').click();
  expect(await button(page, 'Download').isDisabled()).toBe(true);
  await page.getByLabel('Sensitivity label').selectOption('Internal');
  await button(page, 'Apply label').click();
  expect(await page.getByRole('alert').innerText()).toBe(
    'Give a reason for lowering the label from Restricted.',
  );
  await page.getByLabel('Reason').fill('For the audit');
  await button(page, 'Apply label').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/Pooja Menon,Engineering,\d{5,6}/);
});
