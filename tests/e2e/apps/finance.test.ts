import { readFileSync } from 'node:fs';
import { mean, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { amountIn, goTo, gridRows, openApp } from '../../support/apps';
import { heading } from '../../support/browser';
import { button } from '../../support/frame';

const line = (page) => page.getByRole('combobox', { name: 'Command line' });
const fact = async (page, label) =>
  amountIn(await page.locator(`dt:text-is("${label}") + dd`).innerText());
async function command(page, text) {
  await line(page).fill(text);
  await line(page).press('Enter');
}
const shows = (page, title) => expect.poll(() => heading(page)).toBe(title);

test('commands, suggestions, line numbers and function keys lead to their screens', async () => {
  const { page } = await openApp('/demo/finance/dashboard');
  await command(page, '2');
  await shows(page, 'Security Description: Quorrent Software');
  await command(page, ' zphm us Equity gP ');
  await shows(page, 'Price Graph: Zephrim Motors');
  for (const [typed, fault] of [
    ['nope gp', 'Unknown ticker NOPE. EQS lists the tickers.'],
    ['hlvx <b>', 'Unknown function <B>. Try DES, GP, FA or BETA.'],
    ['99', 'This screen has no line 99.'],
  ]) {
    await command(page, typed);
    expect(await page.getByRole('alert').innerText()).toBe(fault);
  }
  await line(page).fill('halv fa');
  await line(page).press('ArrowDown');
  await line(page).press('Enter');
  await shows(page, 'Financial Analysis: Halvex Semiconductor');
  await page.keyboard.press('F7');
  await shows(page, 'Portfolio');
  await page.getByRole('link', { name: 'F9 TOP' }).click();
  await shows(page, 'Top News');
  const taken = await page.evaluate(() =>
    ['F1', 'F5', 'F11', 'F12'].filter(
      (key) => !window.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true })),
    ),
  );
  expect(taken).toEqual(['F1']);

  await shows(page, 'Market Monitor');
  const stored = () =>
    page.evaluate(() =>
      JSON.stringify(
        [localStorage, sessionStorage].map((area) => area.getItem('demoportal_visitor')),
      ),
    );
  const [before, [{ Last }]] = [await stored(), await gridRows(page, 'Watchlist')];
  await expect.poll(async () => (await gridRows(page, 'Watchlist'))[0].Last).not.toBe(Last);
  await page.locator('td [data-flash]').first().waitFor();
  expect(await stored()).toBe(before);
});

test('the chart, the regression and the statements follow from their figures', async () => {
  const { page } = await openApp('/demo/finance/gp');
  await button(page, '1M').click();
  await page.getByLabel('10-day average').check();
  const candles = await page
    .locator('[data-candles]')
    .evaluateAll((paths) => paths.map((path) => path.getAttribute('d')).join(''));
  expect(candles.match(/Z/g)).toHaveLength(21);
  const plot = page.getByRole('slider', { name: 'Crosshair' });
  await plot.hover({ position: { x: ((await plot.boundingBox()).width * 18.5) / 21, y: 50 } });
  await expect.poll(() => plot.getAttribute('aria-valuenow')).toBe('18');
  const closes = (await gridRows(page, 'Daily prices')).map(({ Last }) => amountIn(Last));
  expect(await fact(page, 'Close')).toBe(closes[2]);
  expect(Math.abs((await fact(page, 'SMA 10')) - mean(closes.slice(2, 12)))).toBeLessThan(0.0051);

  await goTo(page, '/demo/finance/beta');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  const points = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.split(',').slice(1).map(Number));
  expect(points).toHaveLength(252);
  const [x, y, xx, yy, xy] = [
    ([a]) => a,
    ([, b]) => b,
    ([a]) => a * a,
    ([, b]) => b * b,
    ([a, b]) => a * b,
  ].map((term) => mean(points, term));
  const beta = (xy - x * y) / (xx - x * x);
  expect(await fact(page, 'Raw beta')).toBeCloseTo(beta, 3);
  expect(await fact(page, 'Alpha (%)')).toBeCloseTo(100 * (y - beta * x), 3);
  expect(await fact(page, 'R²')).toBeCloseTo((beta * (xy - x * y)) / (yy - y * y), 3);

  await goTo(page, '/demo/finance/fa');
  const statement = async (name) => {
    await page.getByRole('button', { name }).click();
    const rows = await gridRows(page, name);
    return Object.keys(rows[0])
      .slice(1)
      .map((year) => Object.fromEntries(rows.map((row) => [row.Item, amountIn(row[year])])));
  };
  const [income, balance, flow] = [
    await statement('Income statement'),
    await statement('Balance sheet'),
    await statement('Cash flow'),
  ];
  expect(income).toHaveLength(6);
  for (const [index, year] of income.entries()) {
    expect(
      year.Revenue -
        sum(Object.entries(year), ([item, value]) => (item.startsWith('-') ? value : 0)),
    ).toBe(year['Net income']);
    expect(balance[index]['Total liabilities'] + balance[index]['Total equity']).toBe(
      balance[index]['Total assets'],
    );
    if (index > 0)
      expect(
        balance[index]['+ Cash and equivalents'] - balance[index - 1]['+ Cash and equivalents'],
      ).toBe(flow[index]['Net change in cash']);
  }
});

test('a market order moves the position and the cash; a limit order rests; bad orders are refused', async () => {
  const { page } = await openApp('/demo/finance/portfolio');
  const book = async () => {
    await goTo(page, '/demo/finance/portfolio');
    const { Position } = (await gridRows(page, 'Positions')).find(
      ({ Ticker }) => Ticker === 'HLVX',
    );
    return [
      amountIn(Position),
      amountIn(await page.locator('.stat p:text-is("Cash") + strong').innerText()),
    ];
  };
  const send = async (quantity) => {
    await page.getByLabel('Quantity').fill(quantity);
    await button(page, 'Send order').click();
  };
  const [shares, cash] = await book();
  await goTo(page, '/demo/finance/orders');
  await send('500');
  await page.getByLabel('Order type').selectOption('Limit');
  await page.getByLabel('Limit price').fill('150');
  const power = await fact(page, 'Buying power');
  await send('200');
  await page.getByText('ORD-4116 working: Buy 200 HLVX at 150.00').waitFor();
  expect(await fact(page, 'Buying power')).toBeCloseTo(power - 30_002, 2);
  await button(page, 'Cancel ORD-4116').click();
  expect((await gridRows(page, 'Orders'))[0]).toMatchObject({ Status: 'Canceled', Done: '0' });
  expect(await fact(page, 'Buying power')).toBe(power);

  await page.getByLabel('Buy or sell').selectOption('Sell');
  await send(String(shares + 501));
  expect(await page.getByRole('alert').innerText()).toBe(
    `The account has only ${(shares + 500).toLocaleString('en')} HLVX free to sell.`,
  );
  await page.getByLabel('Loaded security').selectOption('VRDL');
  await send('1');
  expect(await page.getByRole('alert').innerText()).toBe('VRDL is on the restricted list.');

  await goTo(page, '/demo/finance/executions');
  const fills = (await gridRows(page, 'Executions')).filter(({ Order }) => Order === 'ORD-4115');
  expect(fills.map(({ Qty }) => Qty)).toEqual(['100', '100', '300']);
  const paid = sum(fills, ({ Qty, Price }) => Qty * amountIn(Price)) + 5;
  expect(await book()).toEqual([shares + 500, expect.closeTo(cash - paid, 2)]);
});

test('every figure in a screener column has the same number of decimals', async () => {
  const { page } = await openApp('/demo/finance/equities');
  const rows = await gridRows(page, 'Equities');
  expect(rows.length).toBeGreaterThan(10);
  for (const title of ['Mkt Cap', 'Revenue', 'Op Margin', 'Div Yld']) {
    for (const row of rows) expect(row[title], title).toMatch(/^-?\d+\.\d[MBT%]$/);
  }
});
