import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { workspace } from '../support/cli';
import { send } from '../support/http';

async function startLab(defence) {
  const server = await workspace().serve();
  const body = { lab: 'websocket-demo', defence };
  const run = (await send(`${server.url}/api/runs`, { method: 'POST', body })).json;
  const [cookie] = (await send(run.page)).headers['set-cookie'][0].split(';');
  const { host, origin: own } = new URL(run.page);
  const connect = (origin, id = run.id) =>
    new WebSocket(`ws://127.0.0.1:${server.port}/r/${id}/live`, {
      headers: { host, origin, cookie },
    });
  return { server, connect, own, foreign: own.replace('victim', 'outsider') };
}

/** The answer to a message, the close code, or the handshake's error. */
const outcome = (client, message = 'status') =>
  new Promise((resolve) => {
    client.on('open', () => client.send(message));
    client.on('message', (data) => resolve(JSON.parse(data)));
    client.on('close', resolve).on('error', (error) => resolve(error.message));
  });
const REFUSED = 'Unexpected server response: 403';

test("with the fix on, a foreign origin gets 4403 and the site's own gets an answer", async () => {
  const { connect, own, foreign } = await startLab(true);
  expect(await outcome(connect(foreign))).toBe(4403);
  expect(await outcome(connect(own))).toMatchObject({ locked: true });
});

test('without the fix, a foreign origin gets an answer, but only for a live run', async () => {
  const { connect, foreign } = await startLab(false);
  expect(await outcome(connect(foreign, 'f'.repeat(32)))).toBe(REFUSED);
  expect(await outcome(connect(foreign))).toMatchObject({ locked: true });
});

test('a large message ends its socket', async () => {
  const { connect, own } = await startLab(false);
  expect([1006, 1009]).toContain(await outcome(connect(own), 'x'.repeat(2000)));
});

test('a run has few sockets, and shutting down closes them', async () => {
  const { server, connect, own } = await startLab(false);
  const clients = Array.from({ length: 4 }, () => connect(own));
  await Promise.all(clients.map((client) => once(client, 'open')));
  expect(await outcome(connect(own))).toBe(REFUSED);
  const closed = Promise.all(clients.map((client) => once(client, 'close')));
  server.child.kill('SIGINT');
  await closed;
  expect((await server.ended).status).toBe(0);
});
