import { expect, test } from 'vitest';
import { FLAG_IDS, FLAGS } from '../../src/core/flags';
import { button, fromNow, storeOf, toast } from '../support/accounts';
import { heading, visitor } from '../support/browser';
import { go, stored, tile, tileTitles } from '../support/frame';
import { otherServer } from '../support/http';
import { FLAGS as LOGOS, RED_AND_BLUE, looksOf } from '../support/logos';
import { ADMIN, DAY, admin, fillIn, jsonLines, rowsOf, visitAs } from '../support/team';
import { chooseFile, downloaded, expectWellMade } from '../support/tools';

async function openAdmin(id, more?) {
  const opened = await visitAs('ada', more);
  await opened.page.goto(`${opened.url}/admin/${id}`);
  return opened;
}
async function guestAt(address) {
  const page = await visitor();
  await page.goto(address);
  await page.locator('h1').waitFor();
  return page;
}
const tab = (page, name) =>
  page.getByRole('navigation', { name: 'Admin pages' }).getByRole('link', { name }).click();
const flip = (page, name) => page.getByRole('switch', { name, exact: true }).click();
const confirm = (page, verb) => button(page.getByRole('dialog'), verb).click();
const column = async (page, table, index = 0) =>
  (await rowsOf(page, table)).map((row) => row[index]);
const texts = (locator) =>
  expect.poll(async () =>
    (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ')).toSorted(),
  );

test('a visit shows in sessions, analytics and the dashboard; a revoked sign-in ends, and is in the audit', async () => {
  const { space, url, page, call } = await openAdmin('sessions');
  const { json: link } = await call('POST /links', ADMIN, {
    target: 'healthcare',
    customer: 'Northwind Health',
    label: 'For Dana',
  });
  await guestAt(link.url);
  await guestAt(`${url}/secdemo/formjacking`);
  await expect
    .poll(async () => (await column(page, 'Live visitors', 3)).toSorted())
    .toEqual(['', '', 'Northwind Health']);
  expect((await admin(space, 'sessions')).visitors.map((each) => each.page)).toContain(
    'Formjacking',
  );
  await expectWellMade(page);
  await button(page, 'Revoke bo@example.com').click();
  await expect
    .poll(async () => (await column(page, 'Sign-ins')).toSorted())
    .toEqual(['ada@example.com', 'cy@example.com']);
  expect((await call('GET /auth/user', 'bo-token')).status).toBe(401);

  await tab(page, 'Analytics');
  const bars = (name) => texts(page.getByRole('list', { name }).getByRole('listitem'));
  await bars('By demo').toEqual(['Formjacking 1', 'Healthcare 1']);
  await bars('By customer').toEqual(['Northwind Health 1', 'Unbranded 1']);
  await bars('By link').toEqual([`For Dana (${link.id}) 1`]);
  await expectWellMade(page);

  await tab(page, 'Overview');
  await texts(page.locator('.stat')).toEqual([
    'Demos opened, 14 days 2',
    'Live links 1',
    'Sign-ins 2',
    'Tabs open now 3',
  ]);
  await expectWellMade(page);

  await admin(space, 'brands', 'add', '=Sum');
  await tab(page, 'Audit Logs');
  await expect
    .poll(() => column(page, 'Changes', 2))
    .toEqual(['brands.add', 'sessions.end', 'links.add']);
  await expectWellMade(page);
  await page.getByLabel('Actor', { exact: true }).fill('CLI');
  await expect.poll(() => column(page, 'Changes', 3)).toEqual(['=Sum']);
  expect(String((await downloaded(page, 'Export CSV')).bytes)).toMatch(
    /^at,actor,action,detail\r\n[^,]+,cli,brands\.add,"'=Sum"\r\n$/,
  );
});

test("a function and a connector are tested, and the tile opens the connector's URL", async () => {
  const { url, page } = await openAdmin('edge-functions');
  const guest = await guestAt(`${url}/?key=northwindkey`);
  const address = `http://127.0.0.1:${await otherServer((_request, response) => response.end('Campaigns'))}/campaigns`;
  const title = 'Phishing Campaign Admin';
  await button(page, `Set URL of ${title}`).click();
  await fillIn(page, `Where ${title} leads`, { 'Connector URL': `${address}\n` });
  for (const name of ['Branding', title]) {
    await button(page, `Test ${name}`).click();
    await page.getByRole('row', { name }).getByText('Passed: HTTP 200').waitFor();
  }
  await expectWellMade(page);

  await button(guest.locator('main'), 'Phishing Simulation').click();
  const [opened] = await Promise.all([
    guest.context().waitForEvent('page'),
    button(tile(guest, title), 'Open Link').click(),
  ]);
  await opened.getByText('Campaigns').waitFor();
  expect(opened.url()).toBe(address);
  await expect
    .poll(async () => (await rowsOf(page, 'Connectors'))[0].slice(1, 4))
    .toEqual(['2', '0', '0']);
});

test('settings changes the behaviour, the users and the brands', async () => {
  const { space, page, call } = await openAdmin('settings');
  await fillIn(page, 'Behavior', {
    "The browser's product name": 'Harbor Browser',
    'IP cache duration': '12 hours',
    'Log retention in days': '90',
  });
  await toast(page, 'The settings are saved.');
  expect(await admin(space, 'settings')).toEqual({
    browserName: 'Harbor Browser',
    ipCacheMinutes: 720,
    logRetentionDays: 90,
  });

  await button(page, 'Add user').click();
  await fillIn(page, 'New user', {
    'Email address': 'BO@example.com',
    'New password': 'battery staple',
  });
  await page.getByText('already has an account').waitFor();
  await fillIn(page, 'New user', { 'Email address': ' Dee@Example.com' });
  await button(page, 'Make admin: dee@example.com').click();
  await button(page, 'Remove cy@example.com').click();
  await confirm(page, 'Remove');
  await expect
    .poll(() => column(page, 'Users'))
    .toEqual(['ada@example.com', 'bo@example.com', 'dee@example.com']);
  await button(page, 'Make user: dee@example.com').waitFor();
  expect(
    (await call('POST /auth/sign-in', '', { email: 'dee@example.com', password: 'battery staple' }))
      .json.user.roles,
  ).toEqual(['admin']);

  const upload = async (name, content) => {
    await page
      .getByLabel('Logo for a light page')
      .setInputFiles({ name, mimeType: 'image/svg+xml', buffer: Buffer.from(content) });
    await page.getByAltText(`Preview: ${name}`).waitFor();
  };
  await button(page, 'Add brand').click();
  await upload('notes.svg', 'Dear team,');
  await fillIn(page, 'New brand', { 'Company name': 'Acme' });
  await page.getByText('notes.svg is not an SVG, PNG or JPEG').waitFor();
  await upload('logo.svg', LOGOS.use);
  expect((await looksOf(page.getByAltText('Preview: logo.svg'))).colours).toEqual(RED_AND_BLUE);
  await fillIn(page, 'New brand', {});
  const [preview] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Preview Acme' }).click(),
  ]);
  expect((await looksOf(preview.locator('header img[data-logo]'))).colours).toEqual(RED_AND_BLUE);
  await preview.close();
  await expectWellMade(page);
});

test('each flag switches its part in a page that is already open', async () => {
  const { url, page, call } = await openAdmin('feature-flags');
  const guest = await guestAt(url);
  const opens = async () => (await call('GET /admin/analytics', ADMIN)).json.opens;
  /** The server has heard of a demo's opening once it has heard of the page after it. */
  async function isRecorded() {
    const before = await opens();
    for (const [path, title] of [
      ['/secdemo/xss-reflected', 'Reflected XSS'],
      ['/nowhere', 'Not found'],
    ]) {
      await go(guest, path);
      await expect
        .poll(async () =>
          (await call('GET /admin/sessions', ADMIN)).json.visitors.map((each) => each.page),
        )
        .toContain(title);
    }
    return (await opens()) > before;
  }
  const shown = (locator) => async () => (await locator.count()) > 0;
  const parts = {
    simulator: ['/', shown(button(guest, 'Attack simulator'))],
    themes: ['/', shown(button(guest, 'Choose a theme'))],
    performance: ['/secdemo/formjacking', shown(button(guest, 'Performance'))],
    favorites: ['/', shown(button(guest, 'Add Bank to favorites'))],
    quizzes: ['/secdemo/formjacking', shown(guest.locator('#quiz'))],
    analytics: ['/nowhere', isRecorded],
  };
  for (const id of FLAG_IDS) {
    const [path, isThere] = parts[id];
    await go(guest, path);
    await expect.poll(isThere, { message: id }).toBe(true);
    for (const on of [false, true]) {
      await flip(page, FLAGS[id][0]);
      await page.getByRole('switch', { name: FLAGS[id][0], checked: on }).waitFor();
      await expect.poll(isThere, { message: id }).toBe(on);
    }
  }
  await expectWellMade(page);
});

test('tiles are hidden, shown and dragged into order, even in a store that names one which is gone', async () => {
  const settings = { hidden_modules: ['Gone'], show_all_tiles: false, tile_order: ['Gone'] };
  const { url, page } = await openAdmin('tile-management', { settings });
  const guest = await guestAt(url);
  const titles = () => expect.poll(() => tileTitles(guest));
  await titles().toContain('Bank');
  const [first, second] = await tileTitles(guest);
  await flip(page, 'Show Bank');
  await titles().not.toContain('Bank');
  await expectWellMade(page);
  await flip(page, 'Show all tiles');
  await tile(guest, 'Bank').getByText('Hidden').waitFor();
  await button(page, 'Unhide all').click();
  await tile(guest, 'Bank').getByText('Hidden').waitFor({ state: 'detached' });

  await button(page, `Reorder ${second}`).hover();
  await page.mouse.down();
  const { x, y } = await button(page, `Reorder ${first}`).boundingBox();
  await page.mouse.move(x + 10, y + 10, { steps: 5 });
  await page.getByText(`was moved over droppable area ${first}`).waitFor({ state: 'attached' });
  await page.mouse.up();
  await expect.poll(async () => (await tileTitles(guest)).slice(0, 2)).toEqual([second, first]);
});

test('addresses are allowed and removed, a denied one is let in, and locking yourself out is refused', async () => {
  const { space, url, page } = await visitAs('ada');
  space.write(
    'data/denials.jsonl',
    jsonLines([{ at: fromNow(0), ip: '198.51.100.7', wanted: 'page' }]),
  );
  await page.goto(`${url}/admin/ip-management`);
  await button(page, 'Add addresses').click();
  await fillIn(page, 'Allow addresses', {
    'Addresses or ranges': '192.0.2.0/33',
    'Whose they are': 'Office',
  });
  await page.getByText('is not an address or a range').waitFor();
  await fillIn(page, 'Allow addresses', { 'Addresses or ranges': '192.0.2.0/24' });
  await button(page, 'Allow 198.51.100.7').click();
  await button(page, 'Remove 198.51.100.7').waitFor();
  await flip(page, 'Enforce the allow-list');
  await toast(page, 'That would lock you out');
  expect(storeOf(space).ipAccess.enabled).toBe(false);

  await page.getByRole('button', { name: 'Allow my address' }).click();
  await expect.poll(() => column(page, 'Allowed addresses')).toHaveLength(3);
  const own = (await column(page, 'Allowed addresses')).find((range) => !range.startsWith('19'));
  await flip(page, 'Enforce the allow-list');
  await page.getByRole('switch', { name: 'Enforce the allow-list', checked: true }).waitFor();
  const [refused] = await Promise.all([
    page.waitForResponse((answer) => answer.request().method() === 'DELETE'),
    button(page, `Remove ${own}`).click(),
  ]);
  expect(refused.status()).toBe(400);
  await button(page, 'Remove 198.51.100.7').click();
  await flip(page, 'Let live links past it');
  await expect
    .poll(() => storeOf(space).ipAccess)
    .toMatchObject({
      enabled: true,
      linksPass: true,
      entries: [{ range: '192.0.2.0/24', label: 'Office' }, { range: own }],
    });
  await expectWellMade(page);
});

test('tools shows the health, backs up, restores and resets', async () => {
  const { space, url, page, call } = await openAdmin('tools');
  await expect.poll(() => column(page, 'Health', 1)).toEqual(['OK', 'OK', 'OK', 'OK']);
  await expectWellMade(page);
  const before = storeOf(space);
  const { name, bytes } = await downloaded(page, 'Download a backup');
  await call('DELETE /brands/Northwind%20Health', ADMIN);
  expect(storeOf(space).brands).toEqual([]);
  for (const [content, outcome] of [
    [bytes.subarray(0, 50), 'cannot be restored'],
    [bytes, 'The backup is restored.'],
  ]) {
    await chooseFile(page, name, content);
    await confirm(page, 'Restore');
    await toast(page, outcome);
  }
  expect([storeOf(space), await heading(page)]).toEqual([before, 'Admin Tools']);

  const guest = await guestAt(`${url}/secdemo/formjacking`);
  await expect.poll(() => stored(guest, 'demoportal_epoch')).toBe(0);
  await expect.poll(() => stored(guest, 'recent_demos')).toHaveLength(1);
  await button(page, 'Reset the demo state').click();
  await confirm(page, 'Reset');
  await expect.poll(() => stored(guest, 'recent_demos')).toEqual([]);
});

test('attack analytics keeps simulated and measured verdicts apart', async () => {
  const { space, url, page, call } = await visitAs('bo');
  const verdict = (run, outcome, by?, daysOld = 0) => ({
    at: fromNow(-daysOld * DAY),
    run,
    lab: 'formjacking',
    outcome,
    by,
    basis: 'measured',
  });
  space.write(
    'data/verdicts.jsonl',
    jsonLines([
      verdict('old', 'exposed', undefined, 40),
      verdict('a', 'inconclusive'),
      verdict('a', 'exposed'),
      verdict('b', 'blocked', 'defence'),
    ]),
  );
  await page.goto(`${url}/?attack=phishing&auto=true&delay=0`);
  await expect
    .poll(async () => (await call('GET /attack-analytics')).json.simulated.blocked)
    .toBe(1);

  await page.goto(`${url}/analytics/attack-analytics`);
  await expect
    .poll(() => rowsOf(page, 'Measured attacks'))
    .toEqual([['Formjacking', '1', '0', '1', '0']]);
  await expectWellMade(page);
  await page.getByLabel('Period').selectOption('Last 90 days');
  await expect.poll(() => column(page, 'Measured attacks', 1)).toEqual(['2']);
  await button(page, 'Simulated').click();
  await expect.poll(() => rowsOf(page, 'Simulated attacks')).toEqual([['phishing', '0', '1', '0']]);
});
