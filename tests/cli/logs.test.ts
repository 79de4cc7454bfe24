import { appendFileSync, mkdirSync, readdirSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { Log } from '../../src/store/logs';
import { PASSWORD, apiAt, fromNow, storeOf } from '../support/accounts';
import { BIN, scratchFolder, startProgram, steps, workspace } from '../support/cli';
import { send } from '../support/http';
import {
  ADMIN,
  DAY,
  admin,
  jsonLines,
  keyOf,
  refusal,
  serveTeam,
  team,
  textOf,
} from '../support/team';

const entry = (detail, daysOld = 0) => ({
  at: fromNow(-daysOld * DAY),
  actor: 'cli',
  action: 'tiles.hide',
  detail,
});
const details = async (space, ...flags) =>
  (await admin(space, 'audit', ...flags)).entries.map(({ detail }) => detail);
const everyLog = (space) =>
  readdirSync(space.data)
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => textOf(space, name))
    .join('');

test('the audit is filtered, and text that looks like a formula stays text in its CSV', async () => {
  const { space, call } = await serveTeam();
  space.write('data/audit.jsonl', jsonLines([entry('Earlier', 3)]));
  const names = ['=1+1', '+Plus', '-Minus', '@At, "Inc"'];
  for (const name of names) await call('POST /brands', ADMIN, { name });
  const { stdout } = await space.run('admin', 'audit', '--csv', '--action', 'BRANDS');
  expect(Papa.parse(stdout.trim(), { header: true }).data.map(({ detail }) => detail)).toEqual(
    names.map((name) => `'${name}`).toReversed(),
  );
  expect((await call('GET /admin/audit.csv?action=brands', ADMIN)).text).toBe(stdout);
  const day = fromNow(-2 * DAY).slice(0, 10);
  expect(
    await Promise.all([
      details(space, '--actor', 'cli'),
      details(space, '--until', day),
      details(space, '--since', day, '--search', 'plus'),
    ]),
  ).toEqual([['Earlier'], ['Earlier'], ['+Plus']]);
});

test("no key, token or password reaches a log or the server's output", async () => {
  const { space, server, url, call } = await serveTeam();
  const signIn = (email, password) => call('POST /auth/sign-in', '', { email, password });
  await signIn('typed in the wrong field', 'a wrong one');
  const { token: first } = (await signIn('ada@example.com', PASSWORD)).json;
  const { token } = (await call('POST /auth/refresh', first)).json;
  const made = [
    await call('POST /brands', token, { name: 'Acme' }),
    await call('POST /brands/Acme/rotate-key', token),
    await call('POST /links', token, { target: '/?key=northwindkey', customer: 'Acme' }),
  ].map(({ json }) => json.key ?? keyOf(json.url));
  await call(`DELETE /links/${made[2]}`, token);
  await call('POST /admin/users', token, { email: 'dee@example.com', password: 'battery staple' });
  await call('POST /admin/users', token, '{"password":"half a body');
  await call('PUT /admin/connectors/fakehub', token, {
    url: 'http://localhost/hub?api=connectorkey',
  });
  await call('POST /auth/sign-out', token);
  await call('POST /admin/import', ADMIN, storeOf(space));
  await admin(space, 'ips', 'enable', '--force');
  await expect.poll(async () => (await send(`${url}/?key=${made[1]}`)).status).toBe(403);
  const { operatorToken } = JSON.parse(textOf(space, `servers/${server.port}.json`));
  server.child.kill();
  const { stdout, stderr } = await server.ended;

  const written = everyLog(space) + stdout + stderr;
  expect(written).toMatch(/links\.revoke[^]*connectors\.set[^]*backup\.import[^]*"wanted"/);
  const secrets = [
    ...made,
    first,
    token,
    operatorToken,
    PASSWORD,
    storeOf(space).users[0].password.hash,
    'northwindkey',
    'connectorkey',
    'wrong field',
    'a wrong one',
    'battery staple',
    'half a body',
  ];
  expect(secrets.filter((secret) => written.includes(secret))).toEqual([]);
});

test('a full disk and the line that it tore lose nothing acknowledged', async () => {
  const space = team();
  /** No file can grow past this many blocks of 512 bytes. */
  const withRoom = (blocks, ...args) =>
    startProgram(
      'sh',
      ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, BIN, ...args],
      { env: space.env },
    );
  const before = storeOf(space);
  expect(await withRoom(1, 'admin', 'tiles', 'hide', 'crm').ended).toMatchObject(
    refusal('try again', 3),
  );
  const server = withRoom(1, 'serve', '--port', '0');
  await expect.poll(() => server.output.stdout).toMatch(/\n/);
  const call = apiAt(server.output.stdout.trim());
  expect(await call('POST /admin/tiles/hide', ADMIN, { tiles: ['CRM'] })).toMatchObject({
    status: 507,
    json: { error: expect.stringContaining('nothing was changed') },
  });
  expect([storeOf(space), (await call('GET /settings')).json.settings]).toEqual([
    before,
    before.settings,
  ]);

  // The store fits now, and the log has room for only 20 bytes more.
  space.write('data/audit.jsonl', jsonLines([entry('First')]).padStart(32 * 512 - 20));
  expect(await withRoom(32, 'admin', 'tiles', 'hide', 'crm').ended).toMatchObject(
    refusal('The change was made, but the audit log', 3),
  );
  expect(textOf(space, 'audit.jsonl')).toMatch(/\n\{"at":"[^"]+$/);
  expect((await admin(space, 'tiles', 'hide', 'bank')).settings.hidden_modules).toEqual([
    'CRM',
    'Bank',
  ]);
  expect(await details(space)).toEqual([['Bank'], 'First']);
});

test('admin status fails when a log cannot be written', async () => {
  const space = team();
  mkdirSync(space.at('data/opens.jsonl'));
  expect(await space.run('admin', 'status')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAIL +Logs .*opens\.jsonl/),
  });
});

test('a log keeps its newest entries in about 10 MB', async () => {
  const log = new Log(scratchFolder(), 'audit');
  for (let index = 0; index < 160; index += 1)
    await log.append(entry(String(index).padEnd(100_000)));
  const kept = (await log.read(new Date(0))).map(({ detail }) => Number(detail));
  expect(await log.bytes()).toBeLessThan(10_600_000);
  expect(kept.length).toBeGreaterThan(60);
  expect(kept).toEqual(kept.map((_, index) => 160 - kept.length + index));
});

test('older entries are deleted when the retention is set, and when a server stops', async () => {
  const space = workspace({
    'data/audit.1-a.jsonl': jsonLines([entry('Stale', 50)]),
    'data/audit.jsonl': jsonLines([entry('Stale café', 31), entry('Fresh café', 29)]),
    'data/denials.jsonl': jsonLines([{ at: fromNow(-31 * DAY), ip: '192.0.2.7', wanted: 'Stale' }]),
  });
  await admin(space, 'settings', '--log-retention', '30');
  expect([
    everyLog(space).includes('Stale'),
    readdirSync(space.data).includes('audit.1-a.jsonl'),
  ]).toEqual([false, false]);

  appendFileSync(space.at('data/audit.jsonl'), jsonLines([entry('Stale', 31)]));
  expect(await details(space)).toEqual([{ logRetentionDays: 30 }, 'Fresh café']);
  const server = await space.serve();
  await expect.poll(() => server.output.stderr).toContain('ready');
  server.child.kill();
  await server.ended;
  expect(everyLog(space)).toMatch(/^(?![^]*Stale)[^]*Fresh café/);
});

test("a show's measured and simulated verdicts are counted apart", async () => {
  const space = workspace();
  const played = await space.rehearse(
    steps('lab: formjacking', 'lab: { name: formjacking, defence: true }', 'attack: phishing'),
  );
  expect(played.errors).toEqual([]);
  expect((await admin(space, 'analytics')).attacks).toMatchObject({
    measured: {
      exposed: 1,
      blocked: 1,
      byAttack: [{ label: 'Formjacking', blockedBy: { defence: 1 } }],
    },
    simulated: { exposed: 0, blocked: 1, byAttack: [{ label: 'phishing' }] },
    modelled: { byAttack: [] },
  });
});
