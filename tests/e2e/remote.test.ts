import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { axeFindings } from '../support/axe';
import { heading, shown, visitor } from '../support/browser';
import { workspace } from '../support/cli';
import {
  ON_LOOPBACK,
  REMOTE_LINK,
  controller,
  pairedController,
  rests,
} from '../support/controller';
import { button, watchFaults } from '../support/frame';
import { otherServer, send } from '../support/http';
import { CLINIC_TALK, pagesTalk } from '../support/talks';
import { presenting } from '../support/terminal';

const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

test('a phone scans the code, and runs the show that the console shows', async () => {
  const talk = CLINIC_TALK.replace(
    '      - cue: Wrap up\n',
    '      - cue: Wrap up\n      - select: { in: Search demos, option: None }\n',
  );
  const { terminal, page: stage } = await presenting(talk, ON_LOOPBACK);
  await terminal.sees('Scan the code', /█▀▀▀▀▀█/);
  const [link] = REMOTE_LINK.exec(terminal.screen());
  const phone = await visitor(PHONE);
  const faults = watchFaults(phone, { url: new URL(link).origin });
  const wire = { asleep: false };
  await phone.routeWebSocket('**/api/control', (socket) => {
    // A sleeping phone's socket stays open, and hears nothing.
    let dead = false;
    socket.connectToServer().onMessage((message) => (dead ||= wire.asleep) || socket.send(message));
  });
  await phone.goto(link);
  await rests(phone, 1);
  await terminal.sees('A remote has paired', 'Ask who handles records.');
  expect(phone.url()).toBe(`${new URL(link).origin}/tools/demo-controller`);
  expect(await phone.getByRole('note').innerText()).toBe('Ask who handles records.');
  expect(await axeFindings(phone, 'main')).toEqual([]);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await button(phone, 'Next').tap();
  await rests(phone, 2);
  await terminal.sees('Scene 2 of 4', 'READY');
  await button(phone, 'Blank').tap();
  await expect.poll(() => shown(stage, 'curtain')).toBe(true);
  await button(phone, 'Blank').tap();
  await expect.poll(() => shown(stage, 'curtain')).toBe(false);

  await button(phone, 'Off script').tap();
  await phone.getByRole('searchbox').fill('open bank');
  await phone.getByRole('searchbox').press('Enter');
  await stage.waitForURL('**/demo/bank');
  await button(phone, 'Resume').tap();
  await stage.waitForURL('**/record/*');
  await rests(phone, 2);

  wire.asleep = true;
  terminal.press('4\r');
  await terminal.sees('Scene 4 of 4', 'READY');
  expect(await phone.locator('[data-scene]').getAttribute('data-scene')).toBe('2');
  wire.asleep = false;
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await rests(phone, 4);

  await button(phone, 'Next').tap();
  await phone.getByText('exposed · simulated').waitFor();
  await phone.reload();
  await rests(phone, 4);
  await button(phone, 'Next').tap();
  await rests(phone, 4, 'held');
  expect(await phone.getByRole('alert').innerText()).toContain('Search demos');
  await button(phone, 'Skip').tap();
  await rests(phone, 4, 'finished');
  expect(await heading(stage)).toMatch(/labs/i);

  // The same state, on a second screen of this machine.
  terminal.press('c');
  await terminal.sees('second screen');

  const screen = await visitor();
  await screen.goto(
    /http:\/\/localhost:\d+\/tools\/demo-controller#control=[\w-]{22}/.exec(terminal.screen())[0],
  );
  await rests(screen, 4, 'finished');
  await button(screen, 'End').click();
  await button(screen, 'End the show').click();
  expect(await terminal.ended).toBe(0);
  await phone.getByText('The show has ended.').waitFor();
  expect(faults).toEqual([]);
});

test('the remote listener has one use of each token, the commands of its show, and nothing of the portal', async () => {
  const space = workspace({
    'talk.yaml': pagesTalk('/', '/secdemo', '/demo/bank', '/demo/crm/dashboard', '/', '/secdemo'),
  });
  const { output, ended } = space.start(['present', 'talk.yaml', '--port', '0', ...ON_LOOPBACK]);
  const links = () => output.stderr.match(new RegExp(REMOTE_LINK, 'g')) ?? [];
  await expect.poll(() => links().length).toBe(1);
  const [link] = links();
  const { origin } = new URL(link);
  const [portal] = /http:\/\/localhost:\d+/.exec(output.stderr);
  const status = async (address, options?) => (await send(address, options)).status;

  expect(await status(`${origin}/pair/${'a'.repeat(22)}`)).toBe(403);
  expect(await status(link, { headers: { host: 'rebound.example' } })).toBe(403);
  expect(await status(link, { headers: { 'sec-purpose': 'prefetch' } })).toBe(503);
  for (const path of [
    '/',
    '/api/settings',
    '/api/health',
    '/demo/bank',
    '/_agent.js',
    '/assets/%2e%2e/index.html',
  ])
    expect([path, await status(origin + path)]).toEqual([path, 404]);
  expect(await (await controller(origin, 'guess')).closed).toBe(4404);
  for (const [path, from] of [
    ['/api/socket', origin],
    ['/api/control', 'http://elsewhere.example'],
  ]) {
    const [error] = await once(
      new WebSocket(origin.replace('http', 'ws') + path, { origin: from }),
      'error',
    );
    expect(error.message).toContain('403');
  }

  const { headers } = await send(link);
  const secret = headers.location.split('=')[1];
  expect(await status(link)).toBe(403);
  expect(await (await controller(portal, secret)).closed).toBe(4404);
  const first = await controller(origin, secret);
  await expect.poll(() => links().length).toBe(2);
  const second = await pairedController(links()[1]);
  const at = (scene) =>
    Promise.all(
      [first, second].map((each) =>
        each.reaches({ phase: 'waiting', position: { scene, step: 1 } }),
      ),
    );
  await at(0);
  expect(JSON.stringify(first.view)).not.toContain('talk.yaml');

  // Both press at the same position.
  const seen = first.view.moves;
  first.press('next', seen);
  second.press('next', seen);
  await at(1);
  expect([...first.heard, ...second.heard].toSorted((a, b) => a - b)).toEqual([false, true]);
  // One's own two quick presses both count, though the state changes between them.
  const later = second.view.moves;
  second.press('next', later);
  second.press('next', later);
  await at(3);
  // A press counts however much else has changed since the view that it was made on.
  const before = first.view.moves;
  second.press('blank');
  await first.reaches({ blank: true });
  first.press('next', before);
  await at(4);

  first.press({ type: 'detour', detour: { kind: 'open', path: 'http://127.0.0.1:9/' } });
  first.press('next');
  await first.reaches({ phase: 'finished', position: { scene: 5 } });
  second.socket.send('{"type":"command","command":{"type":"reload"},"seen":0}');
  expect(await second.closed).toBe(1008);
  first.press('quit');
  expect([await first.closed, (await ended).status]).toEqual([4410, 0]);
  expect(output.stdout).not.toContain('Off script');
});

test('a remote that cannot listen is refused before a browser starts', async () => {
  const port = await otherServer();
  const run = (...flags) => workspace().run('present', '--browser', 'nowhere', ...flags);
  expect(await run(...ON_LOOPBACK, '--remote-port', String(port))).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('another port with --remote-port'),
  });
  expect(await run('--remote-host', '192.0.2.1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--remote-host: 192.0.2.1 is not an address'),
  });
});
