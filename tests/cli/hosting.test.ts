import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { get } from 'node:https';
import { hostname, networkInterfaces } from 'node:os';
import { expect, test } from 'vitest';
import { certificateFor } from '../support/certificates';
import { workspace } from '../support/cli';
import { CLASSROOM, CLASS_URL, hosted, socketTo } from '../support/hosting';
import { otherServer, send } from '../support/http';

const OWN = Object.values(networkInterfaces())
  .flat()
  .filter(({ internal, family }) => !internal && family === 'IPv4')
  .map(({ address }) => address);
const startRun = ({ url }, lab, headers) =>
  send(`${url}/api/runs`, { method: 'POST', headers, body: { lab, defence: false } });

test('a classroom answers to the names and addresses of this machine, and to no other', async () => {
  const server = await hosted(workspace(), '--host', '0.0.0.0');
  const { port, joinUrl, output } = server;
  const statusAs = async (host) => (await send(server.url, { headers: { host } })).status;
  expect(joinUrl).toBe(`http://${OWN[0] ?? hostname().toLowerCase()}:${port}`);
  expect(output.stderr).toContain(`Others join at ${joinUrl}`);
  expect(output.stderr).toMatch(/([▀▄█].*\n.*){10}/);
  expect(output.stderr).toContain('This is plain HTTP');
  for (const name of [...OWN, hostname(), 'localhost'])
    expect(await statusAs(`${name}:${port}`), name).toBe(200);
  for (const host of [
    `203.0.113.5:${port}`,
    `rebound.test:${port}`,
    `0.0.0.0:${port}`,
    `${hostname()}:1`,
  ])
    expect(await statusAs(host), host).toBe(403);
});

test('a classroom has a port for each toy site, and lists the labs that need more', async () => {
  const server = await hosted(workspace(), ...CLASSROOM);
  const headers = { host: new URL(CLASS_URL).host, origin: CLASS_URL };
  const { page, checks } = (await startRun(server, 'formjacking', headers)).json;
  const origins = [page, ...checks].map((address) => new URL(address).origin);
  expect(origins).toEqual(Array(3).fill(expect.stringMatching(/^http:\/\/class\.test:\d+$/)));
  expect(new Set([CLASS_URL, ...origins]).size).toBe(4);
  expect((await send(page)).text).toContain('Simulation');
  expect((await send(`${origins[0]}/api/settings`)).status).toBe(404);
  expect((await startRun(server, 'formjacking', { ...headers, origin: origins[0] })).status).toBe(
    403,
  );

  for (const [lab, need] of [
    ['csrf-attack', 'different sites'],
    ['sw-demo', 'HTTPS'],
    ['mixed-content', 'launches'],
  ]) {
    expect(server.output.stderr).toMatch(new RegExp(`Cannot run there: .*${lab}.*${need}`));
    expect((await startRun(server, lab, headers)).json.verdict).toMatchObject({
      outcome: 'inconclusive',
      evidence: expect.stringContaining(need),
    });
    expect((await startRun(server, lab)).json.verdict).toBeUndefined();
  }
});

test('25 learners behind one address stay within the limits', async () => {
  const server = await hosted(workspace(), ...CLASSROOM);
  const headers = { host: new URL(CLASS_URL).host };
  const call = async (path, body?) =>
    (await send(`${server.url}/api/${path}`, { method: body ? 'POST' : 'GET', headers, body }))
      .status;
  async function learn() {
    expect(await socketTo(server, headers)).toBeDefined();
    const statuses = [
      await call('attack-analytics'),
      await call('assessments', { defence: false, only: ['formjacking'] }),
    ];
    for (let run = 0; run < 12; run += 1)
      statuses.push(await call('runs', { lab: 'formjacking', defence: false }));
    return statuses;
  }
  expect(await Promise.all(Array.from({ length: 25 }, learn))).toEqual(
    Array(25).fill([200, 201, ...Array(12).fill(201)]),
  );
});

test('with a certificate it speaks HTTPS, and sends plain HTTP there', async () => {
  const space = workspace();
  const { pem, flags } = await certificateFor(space, 'demo.test');
  const server = await hosted(space, ...flags, '--public-url', 'https://demo.test');
  const headers = { host: 'demo.test' };
  const [answer] = await once(
    get({
      host: '127.0.0.1',
      port: server.port,
      servername: 'demo.test',
      ca: pem,
      headers,
      agent: false,
    }),
    'response',
  );
  expect([server.publicUrl, answer.resume().statusCode]).toEqual(['https://demo.test', 200]);
  expect(await send(`${server.url}/bank?a=1`, { headers })).toMatchObject({
    status: 308,
    headers: { location: 'https://demo.test/bank?a=1' },
  });
  expect(server.output.stderr).toContain('add --trust-proxy');
  expect(server.output.stderr).toContain('No lab can run at https://demo.test');
});

test('behind a proxy it goes by its public names', async () => {
  const space = workspace();
  const server = await hosted(
    space,
    '--public-url',
    'https://demo.example.com',
    '--lab-domain',
    '*.Labs.example.net',
    '--trust-proxy',
  );
  const proxyFor = (name) =>
    otherServer((incoming, outgoing) => {
      const headers = {
        ...incoming.headers,
        host: `127.0.0.1:${server.port}`,
        'x-forwarded-host': name,
        'x-forwarded-for': '192.0.2.7',
      };
      incoming.pipe(
        request(
          {
            host: '127.0.0.1',
            port: server.port,
            path: incoming.url,
            method: incoming.method,
            headers,
          },
          (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
        ),
      );
    }).then((port) => ({ url: `http://127.0.0.1:${port}` }));
  const [portal, victim] = await Promise.all(
    ['demo.example.com', 'victim.labs.example.net'].map(proxyFor),
  );

  const origin = 'https://demo.example.com';
  expect(
    (await send(`${portal.url}/api/check`, { method: 'POST', headers: { origin } })).json.ip,
  ).toBe('192.0.2.7');
  expect(
    (await startRun(portal, 'formjacking', { origin: 'http://demo.example.com' })).status,
  ).toBe(403);
  const page = new URL((await startRun(portal, 'formjacking', { origin })).json.page);
  expect(page.origin).toBe('https://victim.labs.example.net');
  expect((await send(victim.url + page.pathname)).text).toContain(
    'https://outsider.labs.example.net',
  );
  expect(await socketTo(server, { host: 'demo.example.com', origin })).toBeDefined();
  expect((await space.run('link', 'bank')).stdout).toMatch(/^https:\/\/demo\.example\.com\/\w/);
});

test('bad hosting flags are refused with a reason', async () => {
  const space = workspace({ 'junk.pem': 'junk' });
  const [{ flags: tls }, other] = await Promise.all(
    ['a.test', 'b.test'].map((name) => certificateFor(space, name)),
  );
  const team = ['--public-url', 'https://demo.example.com'];
  const cases: [string[], string][] = [
    [tls.slice(0, 2), 'go together'],
    [['--tls-cert', 'junk.pem', '--tls-key', 'junk.pem'], 'not a certificate and its key'],
    [[...tls.slice(0, 2), ...other.flags.slice(2)], 'not a certificate and its key'],
    [['--tls-cert', 'absent.pem', '--tls-key', 'junk.pem'], 'absent.pem'],
    [[...tls, '--public-url', 'http://a.test'], 'must start with https://'],
    [['--public-url', 'https://demo.example.com/portal'], 'no path'],
    [['--lab-domain', 'labs.example.net'], 'needs --public-url'],
    [[...team, '--lab-domain', 'https://labs.example.net'], 'not a domain name'],
    [[...team, '--lab-domain', 'labs.example.com'], 'same site as the portal'],
    [['--trust-proxy', '10.0.0.0/33'], 'not an address or a range'],
    [['--host', '192.0.2.77'], 'not an address of this machine'],
    [['--upstream', 'ftp://team.test'], '--upstream'],
  ];
  for (const [flags, reason] of cases)
    expect(await space.run('serve', '--port', '0', ...flags), reason).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(reason),
    });
});

test('on SIGTERM a change that is under way is stored and answered, and then all is closed', async () => {
  const space = workspace();
  const server = await hosted(space, ...CLASSROOM);
  const { operatorToken } = JSON.parse(
    readFileSync(space.at(`data/servers/${server.port}.json`), 'utf8'),
  );
  const closed = once(await socketTo(server), 'close');
  const change = request({
    host: '127.0.0.1',
    port: server.port,
    path: '/api/admin/settings',
    method: 'PUT',
    agent: false,
    headers: { authorization: `Bearer ${operatorToken}`, expect: '100-continue' },
  });
  await once(change, 'continue');
  server.child.kill('SIGTERM');
  await closed;
  change.end(JSON.stringify({ hidden_modules: ['Bank'], show_all_tiles: false, tile_order: [] }));
  const [answer] = await once(change, 'response');

  expect([answer.resume().statusCode, (await server.ended).status]).toEqual([200, 0]);
  expect(
    JSON.parse(readFileSync(space.at('data/store.json'), 'utf8')).settings.hidden_modules,
  ).toEqual(['Bank']);
  expect(readdirSync(space.at('data/servers'))).toEqual([]);
});
