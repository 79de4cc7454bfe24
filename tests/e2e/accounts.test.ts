import { expect, test } from 'vitest';
import {
  HOUR,
  PASSWORD,
  button,
  holdAnswers,
  kept,
  keptSession,
  storeOf,
  storedSession,
  toast,
  visit,
  withAccounts,
} from '../support/accounts';
import { heading } from '../support/browser';
import { workspace } from '../support/cli';

const field = (page, label) => page.getByLabel(label, { exact: true });
const tokenIn = async (page) => (await kept(page, 'demoportal_session'))?.token;

async function signIn(page, email, password = PASSWORD) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(password);
  await page.keyboard.press('Enter');
}

test('with no admin the dialog says how to make one, and a damaged stored sign-in is none', async () => {
  const { url, page } = await visit(workspace(), {
    demoportal_session: { token: 'x', expiresAt: '', user: null },
  });
  await page.goto(`${url}/admin`);
  expect([await heading(page), page.url()]).toEqual([
    'Admin role required',
    `${url}/admin/dashboard`,
  ]);
  await button(page, 'Sign in').click();
  expect(await page.getByRole('dialog').getByRole('status').innerText()).toMatch(
    /no admin yet[^]*demoportal admin users add EMAIL --admin/,
  );
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

test('the admin dialog checks its fields, turns away a wrong password and a user, and lets an admin in', async () => {
  const space = withAccounts();
  const { url, page } = await visit(space);
  await page.clock.install();
  await page.goto(url);
  await button(page, 'Admin').click();
  await signIn(page, ' ');
  await toast(page, 'Validation Error', 'Email and password are required');
  for (const [name, type] of [
    ['Show password', 'text'],
    ['Hide password', 'password'],
  ]) {
    await button(page, name).click();
    expect(await field(page, 'Password').getAttribute('type')).toBe(type);
  }

  await signIn(page, 'ada@example.com', 'a wrong one');
  await toast(page, 'Login failed', 'Invalid credentials');
  await page.route('**/auth/sign-in', (route) => route.abort(), { times: 1 });
  await signIn(page, 'ada@example.com');
  await toast(page, 'Login failed', 'The server did not answer.');
  await signIn(page, 'bo@example.com');
  await toast(page, 'Access denied', 'Admin role required');
  expect([await tokenIn(page), storeOf(space).sessions]).toEqual([undefined, []]);
  expect(await page.getByText('no admin yet').count()).toBe(0);

  const release = await holdAnswers(page, '**/auth/sign-in');
  await signIn(page, ' Ada@Example.com');
  await button(page, 'Authenticating...').waitFor();
  const overview = page.waitForRequest('**/api/admin/overview');
  release();
  expect((await overview).headers()).toMatchObject({
    'x-connection-mode': 'session',
    authorization: `Bearer ${await tokenIn(page)}`,
  });
  await page.getByRole('table', { name: 'Latest changes' }).getByText('ada@example.com').waitFor();
  expect([page.url(), await page.getByRole('dialog').count()]).toEqual([
    `${url}/admin/dashboard`,
    0,
  ]);

  await space.run('admin', 'sessions', 'revoke', 'ada@example.com');
  await page.clock.fastForward(5000);
  await expect.poll(() => heading(page)).toBe('Admin role required');
  expect(await tokenIn(page)).toBeUndefined();
});

test('a user signs in, changes their password and signs out in the user panel', async () => {
  const space = withAccounts();
  const { url, page, call } = await visit(space);
  await page.goto(url);
  await button(page, 'User panel').click();
  await button(page, 'Sign in').click();
  await signIn(page, 'bo@example.com');
  await button(page, 'Change password').click();
  for (const [current, outcome] of [
    ['a wrong one', 'The current password is wrong.'],
    [PASSWORD, 'Password changed'],
  ]) {
    await field(page, 'Current password').fill(current);
    await field(page, 'New password').fill('battery staple');
    await page.keyboard.press('Enter');
    await toast(page, outcome);
  }

  await page.reload();
  await button(page, 'User panel').click();
  await button(page, 'Sign out').click();
  await button(page, 'Sign in').waitFor();
  await expect.poll(() => storeOf(space).sessions).toEqual([]);
  expect(
    (await call('POST /auth/sign-in', '', { email: 'bo@example.com', password: 'battery staple' }))
      .status,
  ).toBe(200);
});

test('a page refreshes its token by itself, and a tab that opens meanwhile stays signed in', async () => {
  const session = storedSession('ada', 'old', 7 * HOUR);
  const { url, page, call } = await visit(
    withAccounts({ sessions: [session] }),
    keptSession(session),
  );
  const overview = (tab) => tab.getByRole('heading', { name: 'This portal' }).waitFor();
  await page.clock.install();
  await page.goto(`${url}/admin/dashboard`);
  await overview(page);
  expect(await tokenIn(page)).toBe('old');

  const release = await holdAnswers(page, '**/auth/refresh');
  await page.clock.fastForward(1.5 * HOUR);
  await expect.poll(async () => (await call('GET /auth/user', 'old')).status).toBe(401);
  const second = await page.context().newPage();
  await second.goto(`${url}/admin/dashboard`);
  expect(await heading(second)).toBe('Admin Dashboard');
  release();
  await overview(second);
  expect((await call('GET /auth/user', await tokenIn(second))).status).toBe(200);

  await button(second, 'Sign out').click();
  await expect.poll(() => heading(page)).toBe('Admin role required');
});
