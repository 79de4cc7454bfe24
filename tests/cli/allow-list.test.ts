import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/cli';
import { allowing, hosted, socketTo } from '../support/hosting';
import { send } from '../support/http';

const from = (address) => ({ 'x-forwarded-for': address });
const check = async ({ url }, headers = {}) =>
  (await send(`${url}/api/check`, { method: 'POST', headers })).json;
const statusOf = async (url, headers = {}) => (await send(url, { headers })).status;
const startRun = async ({ url }, headers = {}) =>
  (
    await send(`${url}/api/runs`, {
      method: 'POST',
      headers,
      body: { lab: 'formjacking', defence: false },
    })
  ).json;

test('a denied address gets the Access Restricted page and the check, and nothing else', async () => {
  const space = workspace(allowing('192.0.2.0/24'));
  const server = await hosted(space, '--trust-proxy');
  const [inside, outside] = [from('192.0.2.7'), from('198.51.100.9')];
  const { url } = server;
  const [script] = /\/assets\/[^"]+\.js/.exec((await send(url, { headers: inside })).text);
  const run = await startRun(server, inside);

  for (const address of [
    url,
    `${url}/secdemo`,
    url + script,
    `${url}/favicon.svg`,
    run.page,
    run.checks[0],
  ]) {
    expect(await statusOf(address, inside), address).toBeLessThan(300);
    expect(await send(address, { headers: outside }), address).toMatchObject({
      status: 403,
      text: expect.stringMatching(/<h1>Access Restricted[^]*\(198\.51\.100\.9\)/),
    });
  }
  for (const call of [
    'GET health',
    'GET settings',
    'GET auth/status',
    'GET admin/overview',
    'POST auth/sign-in',
    'POST branding',
    'POST runs',
    'POST assessments',
    'POST check/../runs',
  ]) {
    const [method, path] = call.split(' ');
    const { status, json } = await send(`${url}/api/${path}`, { method, headers: outside });
    expect([status, json.error], call).toEqual([403, 'This address is not on the allow-list.']);
  }
  expect(await check(server, outside)).toMatchObject({ allowed: false, ip: '198.51.100.9' });
  expect(await socketTo(server, inside)).toBeDefined();
  expect(await socketTo(server, outside)).toBeUndefined();
});

test('switching the list on drops the sockets of those who are not on it', async () => {
  const space = workspace();
  const server = await hosted(space, '--trust-proxy');
  const [stays, goes] = await Promise.all(
    ['192.0.2.7', '198.51.100.9'].map((address) => socketTo(server, from(address))),
  );
  const dropped = once(goes, 'close');
  await space.run('admin', 'ips', 'allow', '192.0.2.7');
  await space.run('admin', 'ips', 'enable');
  await dropped;
  stays.ping();
  await once(stays, 'pong');
});

test('addresses in every form, of which only the hop that a trusted proxy vouches for counts', async () => {
  const space = workspace(allowing('::1', '192.0.2.0/24', '2001:db8::/48'));
  const server = await hosted(space, '--trust-proxy', 'loopback,10.0.0.0/8');
  for (const [forwarded, ip, allowed] of [
    ['::ffff:192.0.2.7', '192.0.2.7', true],
    ['192.0.2.7:37442', '192.0.2.7', true],
    ['[2001:db8::1]:443', '2001:db8::1', true],
    ['2001:DB8:0:0::1', '2001:db8::1', true],
    ['2001:db8:1::1', '2001:db8:1::1', false],
    ['192.0.3.7', '192.0.3.7', false],
    ['192.0.2.7, 10.1.2.3', '192.0.2.7', true],
    ['192.0.2.7, 198.51.100.9', '198.51.100.9', false],
    ['192.0.2.7, nonsense', 'unknown', false],
  ])
    expect(await check(server, from(forwarded)), forwarded).toMatchObject({ ip, allowed });
});

test.each([[[]], [['--trust-proxy', '10.0.0.0/8']]])(
  'X-Forwarded-For from anyone else is ignored, with the flags %j',
  async (flags) => {
    const server = await hosted(workspace(allowing('192.0.2.0/24')), ...flags);
    expect(await check(server, from('192.0.2.7'))).toMatchObject({
      ip: '127.0.0.1',
      allowed: false,
    });
    expect(await statusOf(server.url, from('192.0.2.7'))).toBe(403);
  },
);

test('a live link gets past only if an admin says so and until it is revoked, and its key reaches no log', async () => {
  const space = workspace(allowing('192.0.2.0/24'));
  const server = await hosted(space, '--trust-proxy');
  const { url: link, id } = (await space.run('link', 'bank', '--expires', '7d', '--json')).json;
  const key = new URL(link).searchParams.get('key');
  const guest = from('198.51.100.9');
  expect(await statusOf(link, guest)).toBe(403);

  await space.run('admin', 'ips', 'links', 'on');
  await expect.poll(() => statusOf(link, guest)).toBe(200);
  const [cookie] = (await send(link, { headers: guest })).headers['set-cookie'];
  const holder = { ...guest, cookie: cookie.split(';')[0] };
  const { page } = await startRun(server, holder);
  const statuses = () =>
    Promise.all([
      statusOf(link, guest),
      statusOf(`${server.url}/api/settings`, holder),
      statusOf(page, guest),
    ]);
  expect(await statuses()).toEqual([200, 200, 200]);
  expect([
    await statusOf(server.url, guest),
    await statusOf(link.replace(key, 'guess'), guest),
    await statusOf(page, from('203.0.113.5')),
  ]).toEqual([403, 403, 403]);

  const dropped = once(await socketTo(server, holder), 'close');
  await space.run('admin', 'links', 'revoke', id);
  await dropped;
  expect(await statuses()).toEqual([403, 403, 403]);

  server.child.kill();
  const { stdout, stderr } = await server.ended;
  const { denials } = (await space.run('admin', 'ips', 'list', '--json')).json;
  expect(denials.map(({ ip, wanted }) => `${ip} ${wanted}`)).toEqual(
    expect.arrayContaining(['203.0.113.5 lab', '198.51.100.9 page']),
  );
  const logs = readdirSync(space.data, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => readFileSync(space.at(`data/${name}`), 'utf8'))
    .join('');
  expect(logs).toContain('198.51.100.9');
  expect(logs + stdout + stderr).not.toContain(key);
});
