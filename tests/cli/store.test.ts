import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TILES } from '../../src/catalog/tiles';
import { preloading, workspace } from '../support/cli';
import { send } from '../support/http';

const interrupted = (how) => ({ ...preloading('interrupt-write.js'), INTERRUPT: how });
const hide = (space, { id }, env = {}) => space.start(['admin', 'tiles', 'hide', id], env);
const hidden = async (space) =>
  (await space.run('admin', 'tiles', 'list', '--json')).json.settings.hidden_modules;
const titles = (tiles) => tiles.map(({ title }) => title);

test('20 writers at once lose nothing, and a running server sees it all', async () => {
  const space = workspace();
  const { url } = await space.serve();
  const tiles = TILES.slice(0, 20);
  const results = await Promise.all(tiles.map((tile) => hide(space, tile).ended));
  expect(results.map(({ status }) => status)).toEqual(Array(20).fill(0));
  expect((await hidden(space)).sort()).toEqual(titles(tiles).sort());
  await expect
    .poll(async () => (await send(`${url}/api/settings`)).json.settings.hidden_modules)
    .toHaveLength(20);
});

test('a kill before any step of a write loses nothing acknowledged', async () => {
  const space = workspace();
  const acknowledged = [TILES[0]];
  await hide(space, TILES[0]).ended;
  // Two drafts, each opened, written, flushed and renamed.
  for (let step = 1; step <= 8; step += 1) {
    const killed = await hide(space, TILES[20 + step], interrupted(`SIGKILL:${step}`)).ended;
    expect(killed.signal).toBe('SIGKILL');
    // The last dead writer's lock is left to go stale by itself.
    if (step < 8) rmSync(space.at('data/store.lock'), { recursive: true });
    expect((await hide(space, TILES[step]).ended).status).toBe(0);
    acknowledged.push(TILES[step]);
  }
  expect(await hidden(space)).toEqual(expect.arrayContaining(titles(acknowledged)));
  expect(readdirSync(space.data).sort()).toEqual([
    'audit.jsonl',
    'servers',
    'store.json',
    'store.last-good.json',
  ]);
});

test.each(['open', 'rename'])(
  'a lock holder stopped just before its %s overwrites nobody',
  async (moment) => {
    const space = workspace();
    const stopped = hide(space, TILES[0], interrupted(`SIGSTOP:${moment}`));
    await expect.poll(() => stopped.output.stderr).toContain('interrupting');
    expect((await hide(space, TILES[1]).ended).status).toBe(0);
    stopped.child.kill('SIGCONT');
    expect((await stopped.ended).status).toBe(0);
    expect(await hidden(space)).toEqual(titles([TILES[1], TILES[0]]));
  },
);

test('a write waits for a reader that keeps the store from being replaced, as one does on Windows', async () => {
  const space = workspace();
  const { status, stderr } = await hide(space, TILES[0], interrupted('EPERM:rename')).ended;
  expect([status, stderr]).toEqual([0, 'interrupting\n']);
  expect(await hidden(space)).toEqual(titles([TILES[0]]));
});

test.each([
  ['empty', '', 'it is empty'],
  ['NUL-filled', '\0'.repeat(512), 'NUL bytes'],
  ['cut short', '{"version":1,"sett', 'not valid JSON'],
  ['misshapen', '{"version":1,"settings":[]}', 'settings is wrong'],
  ['newer', '{"version":99}', 'a newer demoportal'],
])(
  'a store that is %s is never overwritten, and the last good copy is offered',
  async (_name, content, cause) => {
    const space = workspace();
    await hide(space, TILES[0]).ended;
    const file = space.write('data/store.json', content);
    for (const line of ['admin tiles hide crm', 'reset', 'serve --port 0', 'rehearse tour']) {
      const { status, stderr } = await space.run(...line.split(' '));
      expect(status).toBe(3);
      for (const part of [file, cause, 'store.last-good.json', 'doctor --restore-store'])
        expect(stderr).toContain(part);
    }
    expect(readFileSync(file, 'utf8')).toBe(content);

    const { stderr } = await space.run('doctor', '--restore-store', '--port', '0');
    expect(readFileSync(/kept as (.+)/.exec(stderr)[1], 'utf8')).toBe(content);
    expect(await hidden(space)).toEqual([TILES[0].title]);
  },
);

test('a running server outlives damage to its store', async () => {
  const space = workspace();
  await hide(space, TILES[0]).ended;
  const server = await space.serve();
  space.write('data/store.json', '');
  await expect.poll(() => server.output.stderr).toContain('it is empty');
  expect((await send(`${server.url}/api/settings`)).json.settings.hidden_modules).toEqual([
    TILES[0].title,
  ]);
});
