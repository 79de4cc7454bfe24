import { expect, test } from 'vitest';
import { Store } from '../../src/store/store';
import { button, fromNow, storeOf, visit } from '../support/accounts';
import { visitor } from '../support/browser';
import { ADMIN, brand, fillIn, keyOf, rowsOf, team, visitAs } from '../support/team';
import { expectWellMade } from '../support/tools';

const GENERATOR = '/tools/demo-link-generator';
const ORDER = {
  Page: '/secdemo',
  Theme: 'tetris',
  Language: 'de',
  'Simulated attack': 'phishing',
  'Delay in milliseconds': '0',
  'Start the attack on arrival': true,
  'Hide the performance overlay': true,
};
const COMMAND =
  'link /secdemo --theme tetris --lang de --attack phishing --delay 0 --auto --no-perf'.split(' ');
const addressIn = (page) => page.getByLabel('Link address').innerText();
const isBranded = (page) =>
  expect.poll(async () =>
    (await page.locator('header').first().innerText()).includes('Northwind Health'),
  );

test("a guest's link is the command's, unbranded, and sets the attack, theme and language on arrival", async () => {
  const space = team();
  const { url, page } = await visit(space);
  await page.goto(url + GENERATOR);
  await fillIn(page, 'New link', ORDER);
  const link = await addressIn(page);
  expect(`${link}\n`).toBe((await space.run(...COMMAND)).stdout);
  expect([keyOf(link), storeOf(space).links, (await page.content()).includes('Northwind')]).toEqual(
    [null, [], false],
  );
  await page.getByText('This link works only on this machine.').waitFor();
  await expectWellMade(page);

  await page.goto(link);
  await page.locator('[data-scene=phishing]').waitFor();
  await page.locator('html[lang=de][data-theme=tetris]').waitFor();
});

test("a user's link is the command's with its own key; it counts opens, and revoking it unbrands an open page", async () => {
  const brands = [
    brand('Northwind Health', 'northwindkey'),
    brand('Cobalt Mills', 'cobaltkey', 'cy'),
  ];
  const { space, url, page } = await visitAs('bo', { brands });
  await page.goto(url + GENERATOR);
  await expect
    .poll(() => page.getByRole('form').getByLabel('Customer').locator('option').allInnerTexts())
    .toEqual(['Unbranded', 'Northwind Health']);
  await fillIn(page, 'New link', {
    ...ORDER,
    Customer: 'Northwind Health',
    Label: 'For Dana',
    'Expires after': 'soon',
  });
  await page.getByText('"soon" is not a length of time').waitFor();
  await fillIn(page, 'New link', { 'Expires after': '7d' });
  const link = await addressIn(page);
  const typed = (await space.run(...COMMAND, '--customer', 'Northwind Health')).stdout.trim();
  expect([typed.replace(keyOf(typed), keyOf(link)), typed === link]).toEqual([link, false]);

  const guest = await visitor();
  await guest.goto(link);
  await isBranded(guest).toBe(true);
  await guest.reload();
  await isBranded(guest).toBe(true);
  const row = async () =>
    (await rowsOf(page, 'Links')).map((cells) => [cells[2], cells[5], cells[6]]);
  await expect.poll(row).toEqual([['For Dana', 'live', '1']]);
  await expectWellMade(page);

  await button(page, 'Revoke link For Dana').click();
  await button(page.getByRole('dialog'), 'Revoke').click();
  await isBranded(guest).toBe(false);
  await expect.poll(row).toEqual([['For Dana', 'revoked', '1']]);
});

test('an expired link loses its brand in an open page, and in one that had it cached', async () => {
  const space = team();
  const { url, page, call } = await visit(space);
  const { json: link } = await call('POST /links', ADMIN, {
    target: '/',
    customer: 'Northwind Health',
    expires: '1d',
  });
  const away = await visitor();
  for (const each of [page, away]) {
    await each.goto(link.url);
    await isBranded(each).toBe(true);
  }
  await away.goto(`${url}/api/health`);
  await new Store(space.data).mutate(({ links }) => (links[0].expiresAt = fromNow(-1)));
  await isBranded(page).toBe(false);
  await away.goto(url);
  await isBranded(away).toBe(false);
  expect(await away.title()).toBe('Demo Portal');
});
