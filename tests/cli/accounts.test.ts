import { readFileSync, readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  HOUR,
  PASSWORD,
  USERS,
  apiAt,
  storeOf,
  storedSession,
  withAccounts,
} from '../support/accounts';
import { BIN, ROOT, startProgram, workspace } from '../support/cli';
import { KEYS, inTerminal } from '../support/terminal';

function withPassword(space, input, ...args) {
  const { child, ended } = startProgram(
    process.execPath,
    [BIN, 'admin', 'users', ...args, '--password-stdin'],
    { env: space.env, stdio: 'pipe' },
  );
  // A command that refuses its arguments does not read this.
  child.stdin.on('error', () => {}).end(input);
  return ended;
}
const refusal = (words) => ({ status: 2, stderr: expect.stringContaining(words) });
const signIn = (call, email, password = PASSWORD) =>
  call('POST /auth/sign-in', '', { email, password });
const statuses = async (...answers) => (await Promise.all(answers)).map(({ status }) => status);

test('an older store opens whole and has no account; the first admin signs in, and no secret is written', async () => {
  const old = readFileSync(`${ROOT}/fixtures/store-format-1.json`, 'utf8');
  const space = workspace({ 'data/store.json': old });
  const call = apiAt((await space.serve()).url);
  expect((await call('GET /auth/status')).json).toEqual({ hasAdmin: false });
  expect((await space.run('admin', 'users', 'list', '--json')).json).toEqual({ users: [] });

  const added = await withPassword(
    space,
    '\uFEFFcafe\u0301 au lait\r\n',
    'add',
    ' Ada@Example.COM ',
    '--admin',
    '--json',
  );
  expect(added.json).toEqual({
    id: expect.any(String),
    email: 'ada@example.com',
    roles: ['admin'],
  });
  const { json } = await signIn(call, 'ADA@example.com ', 'café au lait');
  expect(json.user).toEqual(added.json);
  expect(Math.round((Date.parse(json.expiresAt) - Date.now()) / HOUR)).toBe(12);
  expect((await call('GET /auth/status')).json).toEqual({ hasAdmin: true });

  expect(storeOf(space)).toMatchObject({
    ...JSON.parse(old),
    users: [{ password: { N: 2 ** 17 } }],
  });
  const files = readdirSync(space.data).filter((name) => /\.jsonl?$/.test(name));
  expect(files).toEqual(['audit.jsonl', 'store.json', 'store.last-good.json']);
  for (const file of files.map((name) => space.at(`data/${name}`))) {
    expect(readFileSync(file, 'utf8')).toContain('ada@example.com');
    expect(readFileSync(file, 'utf8')).not.toMatch(new RegExp(`au lait|${json.token}`));
    expect(statSync(file).mode & 0o077).toBe(0);
  }
});

test('bad addresses and passwords change nothing, the last admin stays, and a user goes with all they had', async () => {
  const favorite = {
    id: 'f',
    user_id: 'bo',
    demo_route: '/',
    demo_title: 'Home',
    demo_icon: '',
    display_order: 0,
  };
  const space = withAccounts({ sessions: [storedSession('bo')], favorites: [favorite] });
  const before = storeOf(space);
  const users = (...args) => space.run('admin', 'users', ...args);
  expect(
    await Promise.all([
      withPassword(space, PASSWORD, 'add', 'Dee <dee@example.com>'),
      withPassword(space, PASSWORD, 'add', 'BO@example.com'),
      withPassword(space, 'short\n', 'add', 'dee@example.com'),
      withPassword(space, 'first line\nsecond line\n', 'passwd', 'bo@example.com'),
      withPassword(space, 'battery staple \r\n', 'add', 'dee@example.com'),
      users('add', 'dee@example.com'),
      users('remove', 'bob@example.com'),
      users('remove', 'ada@example.com'),
    ]),
  ).toMatchObject(
    [
      'is not an e-mail address',
      'already has an account',
      '8 to 256 characters',
      'one line',
      'ends with a space',
      '--password-stdin',
      'bo@example.com',
      'last admin',
    ].map(refusal),
  );
  expect(storeOf(space)).toEqual(before);

  expect((await users('remove', ' Bo@Example.com')).status).toBe(0);
  expect((await users('list', '--json')).json).toEqual({ users: [USERS.ada, USERS.cy] });
  expect(storeOf(space)).toMatchObject({ sessions: [], favorites: [] });
});

test('passwd asks twice on a terminal, shows no password, and signs the user out', async () => {
  const space = withAccounts({ sessions: [storedSession('bo'), storedSession('cy')] });
  async function answer(first, second?) {
    const terminal = inTerminal(space, ['admin', 'users', 'passwd', 'bo@example.com']);
    await terminal.sees('New password:');
    terminal.press(first);
    if (second) {
      await terminal.sees('Once more:');
      terminal.press(second);
    }
    const status = await terminal.ended;
    expect(terminal.raw()).not.toContain('battery');
    return [status, terminal.screen()];
  }
  const typed = `battery staple${KEYS.enter}`;
  expect(
    await Promise.all([answer(KEYS.ctrlC), answer(typed, `battery stable${KEYS.enter}`)]),
  ).toEqual([
    [130, expect.stringContaining('nothing was changed')],
    [2, expect.stringContaining('passwords differ')],
  ]);
  expect(storeOf(space).sessions).toHaveLength(2);
  expect(await answer(typed, typed)).toEqual([0, expect.stringContaining('signed out everywhere')]);
  expect(storeOf(space).sessions).toMatchObject([{ user_id: 'cy' }]);
  expect(
    (await signIn(apiAt((await space.serve()).url), 'bo@example.com', 'battery staple')).status,
  ).toBe(200);
});

test('a token ends when it expires, is refreshed, signs out, is revoked, or the password changes elsewhere', async () => {
  const space = withAccounts({
    sessions: [
      storedSession('bo', 'expired', -1),
      storedSession('bo', 'aging', HOUR),
      storedSession('bo', 'month-old', HOUR, 718 * HOUR),
      storedSession('bo', 'other'),
      storedSession('cy', 'first'),
      storedSession('cy', 'second'),
    ],
  });
  const call = apiAt((await space.serve()).url);
  const held = (...tokens) => statuses(...tokens.map((token) => call('GET /auth/user', token)));
  const hoursLeft = ({ expiresAt }) => Math.round((Date.parse(expiresAt) - Date.now()) / HOUR);

  const [fresh, last] = [
    (await call('POST /auth/refresh', 'aging')).json,
    (await call('POST /auth/refresh', 'month-old')).json,
  ];
  expect([hoursLeft(fresh), hoursLeft(last), fresh.user]).toEqual([12, 2, USERS.bo]);
  expect(
    await statuses(call('POST /auth/refresh', 'expired'), call('POST /auth/refresh', 'aging')),
  ).toEqual([401, 401]);
  await call('POST /auth/sign-out', last.token);
  expect(await held('', 'expired', 'aging', last.token, fresh.token, 'other')).toEqual([
    401, 401, 401, 401, 200, 200,
  ]);

  const change = (currentPassword, newPassword) =>
    call('POST /auth/password', fresh.token, { currentPassword, newPassword });
  expect(await statuses(change('a wrong one', 'battery staple'))).toEqual([403]);
  // These are no guesses, however many there are.
  for (let tries = 0; tries < 10; tries += 1)
    expect(await statuses(change(PASSWORD, 'short'))).toEqual([400]);
  expect(await statuses(change(PASSWORD, 'battery staple'))).toEqual([200]);
  expect(await held(fresh.token, 'other', 'first')).toEqual([200, 401, 200]);

  const sessions = (...args) => space.run('admin', 'sessions', ...args, '--json');
  expect((await sessions('list')).json.sessions).toMatchObject([
    { id: 'aging', email: 'bo@example.com', expiresAt: fresh.expiresAt },
    { id: 'first' },
    { id: 'second' },
  ]);
  expect(
    await Promise.all([
      sessions('revoke', 'CY@example.com'),
      sessions('revoke', 'aging'),
      sessions('revoke', 'expired'),
    ]),
  ).toMatchObject([
    { json: { revoked: ['first', 'second'] } },
    { json: { revoked: ['aging'] } },
    refusal('No sign-in has'),
  ]);
  await expect.poll(() => held(fresh.token, 'first', 'second')).toEqual([401, 401, 401]);
});

test('ten wrong passwords close one account, and admin routes need an admin or the operator', async () => {
  const space = withAccounts({ sessions: [storedSession('ada'), storedSession('bo')] });
  const { url, port } = await space.serve();
  const call = apiAt(url);
  const stranger = await signIn(call, 'nobody@example.com');
  expect(stranger).toMatchObject({ status: 401, json: { error: 'Invalid credentials' } });
  for (let tries = 0; tries < 10; tries += 1)
    expect(
      (await signIn(call, tries % 2 ? 'cy@example.com' : ' CY@example.com', 'wrong')).json,
    ).toEqual(stranger.json);
  expect(await signIn(call, 'cy@example.com')).toMatchObject({
    status: 429,
    headers: { 'retry-after': expect.any(String) },
  });
  expect(
    await statuses(
      signIn(call, 'bo@example.com'),
      call('POST /auth/sign-in'),
      signIn(call, ['bo']),
    ),
  ).toEqual([200, 400, 400]);

  const { operatorToken } = JSON.parse(readFileSync(space.at(`data/servers/${port}.json`), 'utf8'));
  const settings = { hidden_modules: ['Bank'], show_all_tiles: false, tile_order: [] };
  for (const [token, status] of [
    ['', 401],
    ['made-up', 401],
    ['bo-token', 403],
    ['ada-token', 200],
    [operatorToken, 200],
  ]) {
    expect(
      await statuses(
        call('GET /admin/overview', token),
        call('PUT /admin/settings', token, settings),
      ),
    ).toEqual([status, status]);
    expect(storeOf(space).settings.hidden_modules).toEqual(status === 200 ? ['Bank'] : []);
  }
  expect((await call('GET /admin/overview', 'ada-token')).json.users).toEqual([
    { ...USERS.ada, sessions: 1 },
    { ...USERS.bo, sessions: 2 },
    { ...USERS.cy, sessions: 0 },
  ]);
});

test('favourites belong to their user, and a new one goes last', async () => {
  const space = withAccounts({ sessions: [storedSession('ada'), storedSession('bo')] });
  const call = apiAt((await space.serve()).url);
  const add = (demo_route, more = {}, token = 'bo-token') =>
    call('POST /favorites', token, { demo_route, demo_title: 'A demo', ...more });
  const list = async (token = 'bo-token') =>
    (await call('GET /favorites', token)).json.map(
      (row) => `${row.display_order}${row.demo_route}`,
    );

  const { json: first } = await add('/a', { user_id: 'ada', demo_icon: 'Star', display_order: 0 });
  expect(first).toEqual({
    id: expect.any(String),
    user_id: 'bo',
    demo_route: '/a',
    demo_title: 'A demo',
    demo_icon: 'Star',
    display_order: 0,
  });
  await add('/b');
  await add('/a');
  // From a page that has not seen the other two.
  await add('/c', { display_order: 0 });
  expect(
    await statuses(
      call('GET /favorites'),
      add('/d', {}, ''),
      add('//example.com'),
      add('/d', { display_order: -1 }),
      call(`PATCH /favorites/${first.id}`, 'ada-token', { display_order: 9 }),
      call('DELETE /favorites?demo_route=/a', 'ada-token'),
    ),
  ).toEqual([401, 401, 400, 400, 404, 200]);
  expect([await list(), await list('ada-token')]).toEqual([['0/a', '1/b', '2/c'], []]);

  await call(`PATCH /favorites/${first.id}`, 'bo-token', { display_order: 9 });
  await call('DELETE /favorites?demo_route=/b', 'bo-token');
  expect(await list()).toEqual(['0/c', '1/a']);
});
