import { existsSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ADMIN_CALLS } from '../../src/server/routes/admin-calls';
import { PASSWORD, apiAt, storeOf } from '../support/accounts';
import { ROOT, workspace } from '../support/cli';
import { otherServer } from '../support/http';
import { FLAGS } from '../support/logos';
import { ADMIN, BO, admin, refusal, serveTeam, team, textOf } from '../support/team';

const FORMAT_1 = readFileSync(`${ROOT}/fixtures/store-format-1.json`, 'utf8');
const [on, tiles] = [{ on: true }, { tiles: ['Bank'] }];

test('every admin route refuses a guest and a user, answers an admin, and audits its change', async () => {
  const { space, call } = await serveTeam();
  /** For each route that is no GET: its body, the action that it is audited as, and its `:name`. */
  const changes = {
    'PUT /settings': [
      { hidden_modules: ['CRM'], show_all_tiles: false, tile_order: [] },
      'settings.replace',
    ],
    'POST /tiles/hide': [tiles, 'tiles.hide'],
    'POST /tiles/show': [tiles, 'tiles.show'],
    'PUT /tiles/order': [tiles, 'tiles.order'],
    'PUT /tiles/show-all': [on, 'tiles.show-all'],
    'PATCH /portal': [{ ipCacheMinutes: 60 }, 'settings.change'],
    'PUT /test-values': ['Card number\n4111111111111111\n', 'test-values.set'],
    'DELETE /test-values': ['', 'test-values.set'],
    'PUT /flags/:name': [{ on: false }, 'flags.disable', 'themes'],
    'POST /users': [{ email: 'dee@example.com', password: PASSWORD }, 'users.add'],
    'PUT /users/:name/password': [{ password: PASSWORD }, 'users.passwd', 'dee@example.com'],
    'PUT /users/:name/admin': [on, 'users.promote', 'dee@example.com'],
    'DELETE /users/:name': ['', 'users.remove', 'dee@example.com'],
    'DELETE /sessions/:name': ['', 'sessions.end', 'cy@example.com'],
    'POST /ips': [{ range: '127.0.0.1, 192.0.2.0/24' }, 'ips.allow'],
    'DELETE /ips/:name': ['', 'ips.remove', '192.0.2.0/24'],
    'PUT /ips/enabled': [on, 'ips.enable'],
    'PUT /ips/links': [on, 'ips.links'],
    'POST /functions/:name/test': ['', undefined, 'settings'],
    'PUT /connectors/:name': [{ url: 'http://localhost/hub' }, 'connectors.set', 'fakehub'],
    'POST /import': [storeOf(space), 'backup.import'],
    'POST /reset': ['', 'demo.reset'],
  };
  const routes = Object.keys(ADMIN_CALLS);
  expect(routes.filter((route) => !route.startsWith('GET'))).toEqual(Object.keys(changes));

  for (const route of routes) {
    const [body, action, name] = changes[route] ?? [];
    const address = route.replace(' ', ' /admin').replace(':name', encodeURIComponent(name));
    const statusAs = async (token) => (await call(address, token, body)).status;
    const before = textOf(space, 'store.json');
    expect([route, await statusAs(''), await statusAs(BO)]).toEqual([route, 401, 403]);
    expect(textOf(space, 'store.json')).toBe(before);
    expect([route, await statusAs(ADMIN), textOf(space, 'store.json') !== before]).toEqual([
      route,
      200,
      Boolean(action),
    ]);
  }
  expect(
    (await admin(space, 'audit')).entries.map(({ actor, action }) => [actor, action]).toReversed(),
  ).toEqual(
    Object.values(changes).flatMap(([, action]) => (action ? [['ada@example.com', action]] : [])),
  );
});

test('bad input gets a clear error, and changes nothing', async () => {
  const { space, call } = await serveTeam();
  const good = storeOf(space);
  const logo = (content) => ({
    name: 'Acme',
    logoLight: { name: 'logo.png', base64: btoa(content) },
  });
  for (const [route, body, words, status = 400] of [
    ['PUT /admin/settings', '{"hidden_modules":', 'not valid JSON'],
    ['POST /brands', '{', 'not valid JSON'],
    ['POST /links', '{', 'not valid JSON'],
    ['POST /admin/tiles/hide', '', 'at tiles'],
    ['POST /admin/ips', { range: ' '.repeat(110_000) }, 'limit of 100kb', 413],
    ['PUT /admin/test-values', 'x'.repeat(1_000_001), 'limit of 1 MB', 413],
    ['POST /brands', logo('x'.repeat(7_200_000)), 'limit of 9 MB', 413],
    ['POST /brands', logo('x'.repeat(2_000_001)), '2 MB at most'],
    ['POST /brands', logo('Dear team,'), 'logo.png is not an SVG, PNG or JPEG'],
    ['POST /admin/tiles/hide', { tiles: ['CRM', 'Bnak'] }, 'Did you mean "Bank"?'],
    ['POST /admin/ips', { range: '192.0.2.1 192.0.2.0/33' }, '"192.0.2.0/33" is not'],
    ['POST /admin/ips', { range: '10.1' }, '"10.1" is not'],
    ['PUT /admin/ips/enabled', on, 'lock you out'],
    ['PATCH /admin/portal', { browserName: 'Harbor', ipCacheMinutes: 5 }, '0, 30, 60'],
    ['PATCH /admin/portal', { logRetentionDays: 0 }, 'from 1 to 3650'],
    ['PUT /admin/flags/theme', on, 'Did you mean "themes"?'],
    ['PUT /admin/connectors/fakehub', { url: 'javascript:void(0)' }, 'starts with http'],
    ['PUT /admin/connectors/fakehub', { url: 'http://a:b@localhost' }, 'password'],
    ['PUT /admin/users/ada@example.com/admin', { on: false }, 'last admin'],
    ['GET /admin/audit?since=2030-02-30', '', 'is not a date'],
    ['GET /admin/analytics?days=many', '', 'from 1 to 366'],
    ['POST /admin/import', '', 'it is empty'],
    ['POST /admin/import', JSON.stringify(good).slice(0, -9), 'not valid JSON'],
    ['POST /admin/import', { name: 'another program' }, 'version is wrong'],
    ['POST /admin/import', { ...good, version: 2 }, 'a newer demoportal'],
    ['POST /admin/import', FORMAT_1, 'no admin'],
    [
      'POST /admin/import',
      { ...good, users: [...good.users, { ...good.users[1], id: 'bo2', email: 'BO@example.com' }] },
      'bo@example.com twice',
    ],
    [
      'POST /admin/import',
      { ...good, ipAccess: { ...good.ipAccess, enabled: true } },
      'lock you out',
    ],
    [
      'POST /admin/import',
      { ...good, ipAccess: { ...good.ipAccess, entries: [{ range: 'office', label: '' }] } },
      '"office" is not',
    ],
  ]) {
    const answer = await call(route, ADMIN, body);
    expect([route, answer.status, answer.json.error]).toEqual([
      route,
      status,
      expect.stringContaining(words),
    ]);
  }
  space.write('newer.json', '{"version":2}');
  expect(
    await Promise.all(
      ['import newer.json', 'import none.json', 'ips allow 300.0.0.1', 'ips enable'].map((line) =>
        space.run('admin', ...line.split(' ')),
      ),
    ),
  ).toMatchObject(
    ['a newer demoportal', 'cannot be read', 'is not an address', 'lock everyone out'].map(
      (words) => refusal(words),
    ),
  );
  expect([storeOf(space), existsSync(space.at('data/audit.jsonl'))]).toEqual([good, false]);
});

test('spaces, letter case, a byte-order mark and mixed lists give the clean result', async () => {
  const { space, call } = await serveTeam();
  await call(
    'POST /admin/tiles/hide',
    ADMIN,
    '\uFEFF{\r\n"tiles": [" har  VIEWER", "bank ", "Bank"]\r\n}',
  );
  await call(`PUT /admin/users/${encodeURIComponent(' Bo@Example.COM ')}/admin`, ADMIN, on);
  await call('POST /admin/ips', ADMIN, {
    range: '192.0.2.9 / 24;\r\n2001:DB8:0::1, ::ffff:198.51.100.7',
  });
  const { settings, users, ipAccess } = storeOf(space);
  expect([
    settings.hidden_modules,
    users[1].roles,
    ipAccess.entries.map(({ range }) => range),
  ]).toEqual([['HAR Viewer', 'Bank'], ['admin'], ['192.0.2.0/24', '2001:db8::1', '198.51.100.7']]);
});

test('the commands change the store, and export then import gives the same state', async () => {
  const [space, other] = [team(), workspace({ 'data/store.json': FORMAT_1 })];
  space.write('logo.svg', FLAGS.use);
  await Promise.all([
    ...[
      'flags disable Lab Quizzes',
      'ips allow 192.0.2.0/24 --label Office',
      'ips links on',
      'tiles hide bank',
      'users promote BO@example.com',
      'connectors set fakehub http://localhost/hub',
      'settings --log-retention 90',
      'brands add Café --logo-light logo.svg',
    ].map((line) => admin(space, ...line.split(' '))),
    space.run('link', 'crm', '--customer', 'Northwind Health', '--expires', '7d'),
  ]);
  const state = storeOf(space);
  expect(state).toMatchObject({
    flags: { quizzes: false },
    ipAccess: { linksPass: true, entries: [{ range: '192.0.2.0/24', label: 'Office' }] },
    settings: { hidden_modules: ['Bank'] },
    users: [{}, { roles: ['admin'] }, {}],
    connectors: { fakehub: 'http://localhost/hub' },
    logRetentionDays: 90,
    brands: [{}, { companyName: 'Café', logoSvgLight: FLAGS.use }],
    links: [{ customer: 'Northwind Health' }],
  });
  expect(await admin(space, 'status')).toMatchObject({ liveLinks: 1, hiddenTiles: ['Bank'] });

  await space.run('admin', 'export', 'backup.json');
  const backup = readFileSync(space.at('backup.json'), 'utf8');
  expect(statSync(space.at('backup.json')).mode & 0o077).toBe(0);
  const { kept } = await admin(
    other,
    'import',
    other.write('windows.json', `\uFEFF${backup.replaceAll('\n', '\r\n')}`),
  );
  expect(storeOf(other)).toEqual({ ...state, sessions: [] });
  expect((await other.run('admin', 'export')).stdout).toBe(backup);
  const call = apiAt((await other.serve()).url);
  expect(
    (await call('POST /auth/sign-in', '', { email: 'bo@example.com', password: PASSWORD })).status,
  ).toBe(200);

  // What the import replaced was a store of format 1, which comes back whole.
  await admin(other, 'import', kept);
  expect(storeOf(other)).toMatchObject({ ...JSON.parse(FORMAT_1), users: [], links: [] });
});

test("admin functions tests and counts the running server's functions and connectors", async () => {
  const space = team();
  expect(await space.run('admin', 'functions', 'list')).toMatchObject(refusal('No server', 3));
  const call = apiAt((await space.serve()).url);
  const port = await otherServer((_request, response) => response.writeHead(503).end());
  await call('PUT /admin/connectors/fakehub', ADMIN, { url: `http://127.0.0.1:${port}/` });
  await call('POST /branding', '', { apiKey: 'unknown' });
  const tried = (id) => space.run('admin', 'functions', 'test', id, '--json');
  expect(
    await Promise.all(['fetch-branding', 'IP access check', 'auth', 'fakehub'].map(tried)),
  ).toMatchObject([
    ...Array.from({ length: 3 }, () => ({ status: 0, json: { result: 'HTTP 200' } })),
    { status: 1, json: { ok: false, result: 'HTTP 503' } },
  ]);
  const { functions } = await admin(space, 'functions', 'list');
  expect(Object.fromEntries(functions.map((row) => [row.id, row]))).toMatchObject({
    settings: { calls: 0, medianMs: null },
    'fetch-branding': { calls: 2, refused: 1, errors: 0, medianMs: expect.any(Number) },
    fakehub: { calls: 1, errors: 1 },
  });
});
