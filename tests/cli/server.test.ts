import { once } from 'node:events';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { emptyStore } from '../../src/store/schema';
import { preloading, steps, workspace } from '../support/cli';
import { otherServer, send } from '../support/http';

const post = (url, body?, headers = {}) => send(url, { method: 'POST', body, headers });

test('settings, health, branding and the IP check', async () => {
  const brand = {
    companyName: 'Acme',
    logoSvgLight: '<svg/>',
    logoSvgDark: null,
    faviconDataUrl: null,
  };
  const store = { ...emptyStore(), brands: [{ ...brand, key: 'k1' }] };
  const space = workspace({ 'data/store.json': JSON.stringify(store) });
  const { url } = await space.serve();

  expect((await send(`${url}/api/health`)).json).toEqual({
    ok: true,
    version: (await space.run('--version')).stdout.trim(),
  });
  expect((await send(`${url}/api/settings`)).json).toEqual({
    success: true,
    settings: { hidden_modules: [], show_all_tiles: false, tile_order: [] },
  });
  for (const route of ['branding', 'functions/fetch-branding']) {
    expect((await post(`${url}/api/${route}`, { apiKey: 'k1' })).json).toEqual(brand);
    expect((await post(`${url}/api/${route}`, { apiKey: 'k2' })).status).toBe(404);
  }
  for (const route of ['check', 'functions/ip-access-proxy']) {
    expect((await post(`${url}/api/${route}`)).json).toMatchObject({
      allowed: true,
      ip: '127.0.0.1',
      cacheDurationMinutes: 30,
    });
  }
  for (const [range, allowed] of [
    ['192.0.2.0/24', false],
    ['127.0.0.0/8', true],
    ['::1', false],
  ]) {
    space.write(
      'data/store.json',
      JSON.stringify({
        ...store,
        ipAccess: { ...store.ipAccess, enabled: true, entries: [{ range, label: '' }] },
      }),
    );
    await expect.poll(async () => (await post(`${url}/api/check`)).json.allowed).toBe(allowed);
    expect((await send(`${url}/api/settings`)).status).toBe(allowed ? 200 : 403);
  }
});

test('bad requests get a clear answer', async () => {
  const { url } = await workspace().serve();
  expect(await post(`${url}/api/branding`, '{ nope')).toMatchObject({
    status: 400,
    text: expect.stringContaining('not valid JSON'),
  });
  expect(await post(`${url}/api/branding`, { apiKey: 7 })).toMatchObject({
    status: 400,
    text: expect.stringContaining('apiKey'),
  });
  expect(await post(`${url}/api/branding`, { apiKey: 'x'.repeat(200_000) })).toMatchObject({
    status: 413,
    text: expect.stringContaining('100kb'),
  });
  expect((await send(`${url}/api/nothing`)).status).toBe(404);
  expect((await send(`${url}/%E0%A4%A`)).status).toBe(404);
  expect((await send(`${url}/..%2f..%2fpackage.json`)).text).not.toContain('devDependencies');
  expect((await send(`${url}/demo/formjacking?a=1`)).headers.location).toBe(
    '/secdemo/formjacking?a=1',
  );
});

test('a page is not served to an address bar that would run it ahead of Enter', async () => {
  const { url } = await workspace().serve();
  const ahead = { headers: { 'sec-purpose': 'prefetch;prerender' } };
  for (const path of ['/?lang=de', '/secdemo?attack=phishing&auto', '/personal/chat']) {
    const { status, headers } = await send(url + path, ahead);
    expect([status, headers['cache-control']], path).toEqual([503, 'no-store']);
  }
  expect((await send(`${url}/?lang=de`)).status).toBe(200);
});

test('Host and Origin are checked exactly, on the socket too', async () => {
  const { url, port } = await workspace().serve();
  const socket = (headers) =>
    new Promise((resolve) => {
      const client = new WebSocket(`ws://127.0.0.1:${port}/api/socket`, { headers });
      client.on('error', () => resolve('refused')).on('message', () => resolve('open'));
    });
  const host = `localhost:${port}`;
  expect(await socket({ host, origin: url })).toBe('open');
  for (const other of [
    'rebound.test',
    `localhost.rebound.test:${port}`,
    `other.localhost:${port}`,
    'localhost',
    'localhost:1',
  ]) {
    expect((await send(`${url}/api/settings`, { headers: { host: other } })).status).toBe(403);
    expect(await socket({ host: other })).toBe('refused');
  }
  for (const origin of [
    'null',
    `http://victim.localhost:${port}`,
    'http://localhost:1',
    `${url}.rebound.test`,
    `https://${host}`,
  ]) {
    expect((await post(`${url}/api/check`, undefined, { origin })).status).toBe(403);
    expect(await socket({ host, origin })).toBe('refused');
  }
  expect((await send(`http://victim.localhost:${port}/api/settings`)).status).toBe(404);
  expect(await socket({ host: `victim.localhost:${port}` })).toBe('refused');
});

test('a socket that sends nonsense is closed, and the server goes on', async () => {
  const { url, port } = await workspace().serve();
  for (const message of ['{', 'x'.repeat(100_000)]) {
    const client = new WebSocket(`ws://127.0.0.1:${port}/api/socket`);
    await once(client, 'open');
    client.send(message);
    await once(client, 'close');
  }
  expect((await send(`${url}/api/health`)).status).toBe(200);
});

test('only the operator token changes settings, loopback or not', async () => {
  const space = workspace();
  const server = await space.serve();
  const note = space.at(`data/servers/${server.port}.json`);
  const { operatorToken } = JSON.parse(readFileSync(note, 'utf8'));
  const put = (token) =>
    send(`${server.url}/api/admin/settings`, {
      method: 'PUT',
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: { hidden_modules: ['bank'], show_all_tiles: false, tile_order: [] },
    });
  const hidden = async () =>
    (await send(`${server.url}/api/settings`)).json.settings.hidden_modules;

  expect(statSync(note).mode & 0o077).toBe(0);
  expect([(await put()).status, (await put('guess')).status, await hidden()]).toEqual([
    401,
    401,
    [],
  ]);
  expect([(await put(operatorToken)).status, await hidden()]).toEqual([200, ['Bank']]);
  server.child.kill('SIGINT');
  expect((await server.ended).status).toBe(0);
  expect(readdirSync(space.at('data/servers'))).toEqual([]);
});

test('toy pages answer only for a live run on the right site, and are marked and fenced', async () => {
  const { url } = await workspace().serve();
  const run = (await post(`${url}/api/runs`, { lab: 'formjacking', defence: false })).json;
  const page = await send(run.page);
  expect(page.text).toContain('Simulation');
  expect(page.headers['content-security-policy']).toMatch(
    /^default-src ((http|ws):\/\/[a-z.]+\.localhost:\d+ )+'unsafe-inline' data: blob:;/,
  );
  expect((await send(run.page.replace(run.id, 'f'.repeat(32)))).status).toBe(404);
  expect((await send(run.page.replace('victim', 'outsider'))).status).toBe(404);
  expect((await post(`${url}/api/runs/${run.id}/reports`, { report: 'exposed' })).status).toBe(400);
});

test.each(['127.0.0.1', '::1'])('a port that is taken on %s is named', async (address) => {
  const port = await otherServer(() => {}, address).catch(() => otherServer());
  expect(await workspace().run('serve', '--port', String(port))).toMatchObject({
    status: 3,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test('a port that the system has reserved counts as taken', async () => {
  const space = workspace({ 'a.yaml': steps('open: /') });
  const run = (...args) => space.start(args, preloading('like-windows.js')).ended;
  expect(await run('serve')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('Port 4400 is reserved by the system'),
  });
  expect(await run('rehearse', 'a.yaml')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Port 4400 is taken'),
  });
});

test('a show whose usual port is taken picks another and says so', async () => {
  const space = workspace({ 'a.yaml': steps('open: /') });
  const port = await otherServer();
  await space.run('config', 'set', 'port', String(port));
  expect(await space.run('rehearse', 'a.yaml')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(
      new RegExp(`Port ${port} is taken, so the portal is on port \\d+`),
    ),
  });
});
