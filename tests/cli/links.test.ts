import { expect, test } from 'vitest';
import { PASSWORD, storeOf } from '../support/accounts';
import { workspace } from '../support/cli';
import { ADMIN, BO, CY, admin, keyOf, refusal, serveTeam } from '../support/team';

const companyAt = async (call, link) =>
  (await call('POST /branding', '', { apiKey: keyOf(link) })).json.companyName;

test("a user sees and changes only their own brands and links, and may use the team's; a guest gets none", async () => {
  const { space, call } = await serveTeam();
  const link = (token, customer) => call('POST /links', token, { target: 'crm', customer });
  await call('POST /brands', BO, { name: 'Bluefin Legal' });
  await call('POST /brands', CY, { name: 'Cobalt Mills' });
  const [{ json: bos }, { json: cys }] = [
    await link(BO, 'northwind HEALTH'),
    await link(CY, 'Cobalt Mills'),
  ];
  expect(await companyAt(call, bos.url)).toBe('Northwind Health');

  const brandsOf = async (token) =>
    (await call('GET /brands', token)).json.brands.map(({ name, key }) => [name, Boolean(key)]);
  const linksOf = async (token) => (await call('GET /links', token)).json.links.map(({ id }) => id);
  expect([await brandsOf(BO), await linksOf(BO)]).toEqual([
    [
      ['Northwind Health', false],
      ['Bluefin Legal', true],
    ],
    [bos.id],
  ]);
  expect([(await brandsOf(ADMIN)).length, await linksOf(ADMIN)]).toEqual([3, [cys.id, bos.id]]);

  const before = storeOf(space);
  for (const [route, body, words] of [
    ['GET /brands'],
    ['GET /links'],
    ['POST /brands', { name: 'Northwind Health', replace: true }, 'is taken'],
    ['POST /brands', { name: 'cobalt mills', replace: true }, 'is taken'],
    ['POST /brands/Northwind%20Health/rotate-key', '', 'only an admin'],
    ['DELETE /brands/Northwind%20Health', '', 'only an admin'],
    ['POST /brands/cobalt%20mills/rotate-key', '', 'no brand'],
    ['DELETE /brands/cobalt%20mills', '', 'no brand'],
    ['POST /links', { target: 'crm', customer: 'cobalt mills' }, 'no brand'],
    ['POST /links', { target: 'crm', customer: 'cobalt mils' }, 'no brand'],
    [`DELETE /links/${cys.id}`, '', 'no such link'],
  ]) {
    expect([route, (await call(route, '', body)).status]).toEqual([route, 401]);
    if (!words) continue;
    const { status, text } = await call(route, BO, body);
    expect([route, status, text.includes('Cobalt'), text]).toEqual([
      route,
      400,
      false,
      expect.stringContaining(words),
    ]);
  }
  expect(storeOf(space)).toEqual(before);
  for (const path of ['/settings', '/links/base', '/attack-analytics', '/auth/status']) {
    const { status, text } = await call(`GET ${path}`);
    expect([status, /Northwind|Bluefin|Cobalt/.test(text)]).toEqual([200, false]);
  }

  await call(`DELETE /links/${bos.id}`, BO);
  await call('DELETE /brands/bluefin%20legal', BO);
  await call('POST /brands/Cobalt%20Mills/rotate-key', ADMIN);
  expect((await admin(space, 'links', 'list')).links).toMatchObject([
    { status: 'revoked' },
    { status: 'revoked' },
  ]);
  expect(await brandsOf(BO)).toEqual([['Northwind Health', false]]);
});

test('a user cannot take every link', async () => {
  const stored = {
    address: '/',
    customer: '',
    label: '',
    owner: 'bo',
    createdAt: new Date().toISOString(),
    expiresAt: null,
    revoked: false,
    opens: 0,
  };
  const { call } = await serveTeam({
    links: Array.from({ length: 500 }, (_, index) => ({
      ...stored,
      id: `l${index}`,
      token: `t${index}`,
    })),
  });
  const link = (token) => call('POST /links', token, { target: '/' });
  expect([(await link(BO)).json.error, (await link(CY)).status]).toEqual([
    expect.stringContaining('500 live links'),
    201,
  ]);
  await call('DELETE /links/l0', BO);
  expect((await link(BO)).status).toBe(201);
});

test('each link has a key of its own, which ends when it expires or is revoked', async () => {
  const { space, call } = await serveTeam();
  const link = async (...flags) =>
    (await space.run('link', 'crm', '--customer', 'Northwind Health', '--json', ...flags)).json;
  const [brief, revoked, lasting] = [
    await link('--expires', '1s'),
    await link(),
    await link('--expires', '7d'),
  ];
  expect(
    new Set([...[brief, revoked, lasting].map(({ url }) => keyOf(url)), 'northwindkey']).size,
  ).toBe(4);
  expect(Math.round((Date.parse(lasting.expiresAt) - Date.now()) / 3_600_000)).toBe(168);
  await expect.poll(() => companyAt(call, lasting.url)).toBe('Northwind Health');
  expect(await companyAt(call, revoked.url)).toBe('Northwind Health');

  await admin(space, 'links', 'revoke', revoked.url);
  await expect
    .poll(() => Promise.all([brief, revoked, lasting].map(({ url }) => companyAt(call, url))))
    .toEqual([undefined, undefined, 'Northwind Health']);
  expect(await space.run('link', 'crm', '--expires', '7')).toMatchObject(refusal('with a unit'));
  expect((await admin(space, 'links', 'list')).links.map(({ status }) => status)).toEqual([
    'live',
    'revoked',
    'expired',
  ]);
});

test('link warns of an address that works only on this machine', async () => {
  const space = workspace();
  const [local, shared] = await Promise.all([
    space.run('link', '/'),
    space.run('link', '/', '--base-url', 'https://demo.example'),
  ]);
  expect(local).toMatchObject({
    stdout: 'http://localhost:4400/\n',
    stderr: expect.stringContaining('only on this machine'),
  });
  expect(shared).toMatchObject({ stdout: 'https://demo.example/\n', stderr: '' });
});

test("link --server makes it on the team's portal as that user, and signs out again", async () => {
  const { space, url, call } = await serveTeam({ sessions: [] });
  const laptop = workspace();
  const link = (customer, DEMOPORTAL_PASSWORD) =>
    laptop.start(
      ['link', '/secdemo', '--customer', customer, '--server', url, '--email', 'Bo@example.com'],
      { DEMOPORTAL_PASSWORD },
    ).ended;
  const [made, ...refused] = await Promise.all([
    link('northwind health', PASSWORD),
    link('Northwind Health', 'a wrong one'),
    link('Northwind Helth', PASSWORD),
    link('Northwind Health', ''),
  ]);
  expect(refused).toMatchObject(
    ['Invalid credentials', 'Did you mean "Northwind Health"?', 'no terminal'].map((words) =>
      refusal(words),
    ),
  );
  const { links, sessions } = storeOf(space);
  expect([links, sessions]).toMatchObject([[{ owner: 'bo' }], []]);
  expect([made.stdout, await companyAt(call, made.stdout)]).toEqual([
    `${url}/secdemo?key=${links[0].token}\n`,
    'Northwind Health',
  ]);
  expect((await admin(laptop, 'links', 'list')).links).toEqual([]);
});

test("link --server says in words that the team's portal is down", async () => {
  const space = workspace();
  const { url, child, ended } = await space.serve();
  child.kill();
  await ended;
  const { status, stderr } = await space.start(
    ['link', '/', '--server', url, '--email', 'bo@example.com'],
    { DEMOPORTAL_PASSWORD: PASSWORD },
  ).ended;
  expect([status, stderr]).toEqual([3, expect.stringContaining('nothing listens on that port')]);
});
