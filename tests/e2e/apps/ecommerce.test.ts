import { expect, test } from 'vitest';
import { amountIn, goTo, gridRows, openApp } from '../../support/apps';
import { heading } from '../../support/browser';
import { button } from '../../support/frame';

const at = (screen) => `/demo/ecommerce/${screen}`;
const figure = async (page, label) =>
  amountIn(await page.locator(`dt:text-is("${label}") + dd`).innerText());
const refusal = (page) => page.locator('.app').getByRole('alert').innerText();

async function searchFor(page, words, result) {
  await page.getByLabel('Search the store').fill(words);
  await page
    .getByRole('list', { name: 'Search results' })
    .getByText(result, { exact: true })
    .click();
}

async function mugsInStock(page) {
  await page.getByLabel('Search the store').fill('FH-2001');
  const hit = await page.getByRole('list', { name: 'Search results' }).innerText();
  await page.getByLabel('Search the store').clear();
  return Number(hit.match(/(\d+) in stock/)[1]);
}

test('refunds stop at what was paid, restock, and reach payouts and analytics', async () => {
  const { page } = await openApp(at('analytics'));
  const [refunds, stock] = [await figure(page, 'Refunds'), await mugsInStock(page)];
  await searchFor(page, 'lena', '#4820');
  await expect.poll(() => heading(page)).toBe('#4820');
  expect(await figure(page, 'Paid by customer')).toBe(155.74);

  async function refund(values) {
    for (const [label, value] of Object.entries(values))
      await page.getByRole('dialog').getByLabel(label).fill(value);
    await button(page, 'Issue refund').click();
  }
  await button(page, 'Refund').click();
  await refund({});
  expect(await refusal(page)).toBe('Choose an item or some shipping to refund.');
  await refund({ 'Stoneware Mug': '1' });
  expect(await figure(page, 'Net payment')).toBe(132.42);
  expect(await mugsInStock(page)).toBe(stock + 1);

  await button(page, 'Refund').click();
  await refund({ 'Stoneware Mug': '2' });
  expect(await refusal(page)).toBe('Only 1 of Stoneware Mug, Sage can still be refunded.');
  await refund({ 'Stoneware Mug': '1', 'Trail Bottle': '1', Tote: '1', 'Shipping to': '8.01' });
  expect(await refusal(page)).toBe('Only $8.00 of shipping can still be refunded.');
  await refund({ 'Shipping to': '8' });
  expect(await figure(page, 'Net payment')).toBe(0);
  expect(await button(page, 'Refund').isDisabled()).toBe(true);

  await goTo(page, at('payments'));
  const own = (await gridRows(page, 'Transactions')).filter(({ Order }) => Order === '#4820');
  expect(own.map(({ Amount }) => amountIn(Amount)).toSorted((a, b) => a - b)).toEqual([
    -132.42, -23.32, 155.74,
  ]);
  await goTo(page, at('analytics'));
  expect(await figure(page, 'Refunds')).toBeCloseTo(refunds - 155.74);
});

test('an order is picked by bin, packed and labeled, and a held one waits for approval', async () => {
  const { page } = await openApp(at('fulfillment'));
  const scan = async (sku) => {
    await page.getByLabel('Scan or type a SKU').fill(sku);
    await button(page, 'Scan').click();
  };
  expect(await page.getByRole('list', { name: 'Pick list' }).locator('b').allInnerTexts()).toEqual([
    'A-01-1',
    'C-03-1',
    'D-02-1',
  ]);
  await scan('FH-2002');
  expect(await refusal(page)).toBe('FH-2002 is not in this order.');
  await scan('fh-2001');
  await button(page, 'Pack and buy label').click();
  expect(await refusal(page)).toBe('Pick 3 more items before packing.');
  await scan('FH-2001');
  await page.getByLabel('Picked Trail Bottle').check();
  await page.getByLabel('Picked Waxed Canvas Tote').check();
  await button(page, 'Pack and buy label').click();
  await expect
    .poll(() => page.getByRole('figure', { name: 'Shipping label' }).innerText())
    .toMatch(/LENA THORNTON.*PW\d\d \d{4}/s);
  expect(await button(page, 'Pick #4818').count()).toBe(0);

  await goTo(page, at('fraud'));
  await button(page, 'Approve order').click();
  await goTo(page, at('orders'));
  const status = Object.fromEntries(
    (await gridRows(page, 'Orders')).map((row) => [row.Order, row.Fulfillment]),
  );
  expect(status).toMatchObject({
    '#4820': 'Fulfilled',
    '#4818': 'Unfulfilled',
    '#4815': 'On hold',
  });
});
