import { once } from 'node:events';
import { expect, test } from 'vitest';
import { workspace } from '../support/cli';
import { allowing } from '../support/hosting';
import { otherServer, send } from '../support/http';

const hidden = async ({ url }) => (await send(`${url}/api/settings`)).json.settings.hidden_modules;
async function brandFor({ url }, apiKey, route = 'branding') {
  const { status, json } = await send(`${url}/api/${route}`, { method: 'POST', body: { apiKey } });
  return json.companyName ?? status;
}
async function stop({ child, ended }) {
  child.kill();
  await ended;
}

test("a team's settings and brands come through, and outlast both servers unless they were revoked", async () => {
  const [team, laptop] = [workspace(), workspace()];
  await team.run('admin', 'tiles', 'hide', 'bank');
  const { key } = (await team.run('admin', 'brands', 'add', 'Northwind', '--json')).json;
  const link = (await team.run('link', 'crm', '--customer', 'Northwind', '--json')).json;
  const token = new URL(link.url).searchParams.get('key');
  const own = (await laptop.run('admin', 'brands', 'add', 'Contoso', '--json')).json.key;
  const shared = await team.serve();
  let local = await laptop.serve('--upstream', shared.url);

  // An answer that misses the limit on a busy machine is asked for again.
  await expect.poll(() => hidden(local)).toEqual(['Bank']);
  await expect.poll(() => brandFor(local, key, 'functions/fetch-branding')).toBe('Northwind');
  await expect.poll(() => brandFor(local, token)).toBe('Northwind');
  expect([await brandFor(local, own), await brandFor(local, 'guess')]).toEqual(['Contoso', 404]);
  expect((await laptop.run('admin', 'tiles', 'hide', 'crm')).stderr).toContain(
    `takes its tiles from ${shared.url}, which masks this change`,
  );
  expect(await hidden(local)).toEqual(['Bank']);
  await team.run('admin', 'links', 'revoke', link.id);
  await expect.poll(() => brandFor(local, token)).toBe(404);

  await Promise.all([stop(shared), stop(local)]);
  local = await laptop.serve('--upstream', shared.url);
  expect([await hidden(local), await brandFor(local, key), await brandFor(local, token)]).toEqual([
    ['Bank'],
    'Northwind',
    404,
  ]);
});

test('an upstream that hangs or answers nonsense is given up, and hears no secret and no check', async () => {
  const heard = [];
  let reply;
  const port = await otherServer((request, response) => {
    heard.push({ path: request.url, headers: request.headers, ended: once(response, 'close') });
    reply(response);
  });
  const laptop = workspace(allowing('127.0.0.1'));
  await laptop.run('admin', 'tiles', 'hide', 'bank');
  const local = await laptop.serve('--upstream', `http://127.0.0.1:${port}`);
  const settings = { hidden_modules: ['Team'], show_all_tiles: false, tile_order: [] };
  const faults = [
    () => {},
    (response) => response.write('{"success":'),
    (response) => response.end('<h1>Sign in to the Wi-Fi</h1>'),
    (response) => response.writeHead(403).end('{}'),
    (response) => response.destroy(),
  ];

  [reply] = faults;
  expect(await hidden(local)).toEqual(['Bank']);
  reply = (response) => response.end(JSON.stringify({ success: true, settings }));
  await expect.poll(() => hidden(local)).toEqual(['Team']);
  for (reply of faults) expect(await hidden(local)).toEqual(['Team']);

  const headers = { cookie: 'a=secret', authorization: 'Bearer secret' };
  await send(`${local.url}/api/settings`, { headers });
  expect((await send(`${local.url}/api/check`, { method: 'POST' })).json).toMatchObject({
    allowed: true,
    ip: '127.0.0.1',
  });
  await Promise.all(heard.map(({ ended }) => ended));
  expect(new Set(heard.map(({ path }) => path))).toEqual(new Set(['/api/settings']));
  expect(JSON.stringify(heard)).not.toContain('secret');
});
