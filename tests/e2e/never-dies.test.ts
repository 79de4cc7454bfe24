import { existsSync, linkSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audience, heading, isRunning } from '../support/browser';
import { preloading, steps, workspace } from '../support/cli';
import { send } from '../support/http';
import { CLINIC_TALK, pagesTalk } from '../support/talks';
import { KEYS, inTerminal, presenting } from '../support/terminal';

test('a failed step holds, unseen by the audience, until retry or skip', async () => {
  const { terminal, page } = await presenting(
    steps('click: Run attack', 'click: Nothing like it', 'expect: { path: / }', 'caption: Done'),
  );
  await terminal.sees(
    'HELD',
    'Line 2: Nothing on the page matches "Run attack".',
    'r retry',
    's skip',
  );
  expect(await page.locator('body').innerText()).not.toMatch(/matches|error|fail/i);
  expect(await page.locator('demoportal-overlay div:visible:not(.ripple)').count()).toBe(0);

  await page.getByRole('link', { name: 'Attack labs' }).click();
  await page.getByRole('link', { name: 'Formjacking' }).click();
  terminal.press(' r');
  await terminal.sees('HELD', 'Line 3:');
  terminal.press('s');
  await terminal.sees('FINISHED', 'Line 4: Expected to be on /');
  expect(await page.locator('demoportal-overlay .caption').innerText()).toBe('Done');
});

test.each([
  ['killed', (room) => process.kill(room.pid(), 'SIGKILL')],
  ['closed', (_room, page) => page.close()],
  ['crashed', (_room, page) => page.goto('chrome://crash').catch(() => undefined)],
])('a browser that is %s is reopened at the current scene', async (_how, lose) => {
  const { terminal, room, page } = await presenting(CLINIC_TALK, ['--from', 'Amend']);
  await lose(room, page);
  await terminal.sees('reopened at this scene', 'READY', /Amend +5\/5/);
  const reopened = await room.look();
  expect(await reopened.locator('main').innerText()).toContain('Zebra');
  await reopened.keyboard.press('PageDown');
  await terminal.sees(/data-exfiltration +exposed/);
});

test('a browser that is lost in mid-step plays that step again', async () => {
  const words = 'a long search that takes a while to type';
  const { terminal, room } = await presenting(
    steps(
      'open: /demo/healthcare/patient-search',
      'cue: Go',
      `type: { into: Search patients, text: ${words} }`,
    ),
  );
  terminal.press(' ');
  await terminal.sees(/Now +Type/);
  process.kill(room.pid(), 'SIGKILL');
  await terminal.sees('FINISHED');
  expect(await (await room.look()).getByLabel('Search patients').inputValue()).toBe(words);
});

test('a browser that will not start again holds the show until it will', async () => {
  const { terminal, room, space } = await presenting(pagesTalk('/secdemo', '/'));
  renameSync(space.at('browser.sh'), space.at('away'));
  process.kill(room.pid(), 'SIGKILL');
  await terminal.sees('HELD', 'did not start');
  renameSync(space.at('away'), space.at('browser.sh'));
  terminal.press('r');
  await terminal.sees('READY');
  expect(await heading(await room.look())).toBe('Attack labs');
});

test.each([
  ['Ctrl+C', (terminal) => terminal.press(KEYS.ctrlC)],
  ['SIGTERM', (terminal) => terminal.child.kill('SIGTERM')],
  ['a hang-up', (terminal) => terminal.child.kill('SIGHUP')],
])('%s in mid-step leaves no browser, server or broken terminal', async (_how, stop) => {
  const env = preloading('like-windows.js');
  const { terminal, room, page } = await presenting(steps('cue: Go', 'wait: 5 min'), [], { env });
  const portal = new URL(page.url()).origin;
  terminal.press(' ');
  await terminal.sees('PLAYING');
  stop(terminal);
  expect(await terminal.ended).toBe(0);
  expect(isRunning(room.pid())).toBe(false);
  await expect(send(portal)).rejects.toThrow('ECONNREFUSED');
  expect(terminal.emulator.buffer.active.type).toBe('normal');
  expect(terminal.raw().lastIndexOf('\x1b[?25h')).toBeGreaterThan(
    terminal.raw().lastIndexOf('\x1b[?25l'),
  );
});

test.each([
  ['the terminal is closed', (child) => child.destroy()],
  ['the command is killed outright', (child) => child.kill('SIGKILL')],
])('when %s, no browser stays behind, and the next show starts', async (_how, stop) => {
  const { terminal, room, space } = await presenting(steps('open: /secdemo', 'cue: Go'));
  stop(terminal.child);
  await terminal.ended;
  await expect.poll(() => isRunning(room.pid())).toBe(false);
  expect((await space.rehearse(steps('open: /'), ...room.flags)).errors).toEqual([]);
});

test('Ctrl+C while the browser is starting leaves none behind', async () => {
  const space = workspace();
  const room = audience(space);
  const terminal = inTerminal(space, ['present', '--port', '0', ...room.flags]);
  await expect.poll(() => room.pid()).toBeGreaterThan(0);
  terminal.press(KEYS.ctrlC);
  await terminal.ended;
  expect([isRunning(room.pid()), terminal.emulator.buffer.active.type]).toEqual([false, 'normal']);
});

test('saving reloads the scenario and its includes, and a broken edit keeps the last good one', async () => {
  const talk = (more) =>
    `scenes:\n${more}  - { title: First, steps: [{ open: / }] }\n  - { title: Second, steps: [{ include: part.yaml }] }\n`;
  const { terminal, page, space } = await presenting(talk(''), [], {
    files: { 'part.yaml': steps('open: /secdemo') },
  });
  space.write('draft', talk('  - { title: Inserted, steps: [reset] }\n'));
  renameSync(space.at('draft'), space.at('talk.yaml'));
  await terminal.sees('Reloaded', '1 Inserted', /▶ 2 First/);

  space.write('part.yaml', steps('opne: /'));
  await terminal.sees('Keeping the last good scenario. part.yaml:2:5');
  terminal.press(' ');
  await terminal.sees('FINISHED');
  expect(await heading(page)).toBe('Attack labs');

  space.write('part.yaml', steps('open: /secdemo/formjacking'));
  await terminal.sees('Reloaded');
  terminal.press('r');
  await expect.poll(() => heading(page)).toBe('Formjacking');
});

test('a held step can be mended in the file, whatever the case of its name, and retried', async () => {
  const { terminal, space } = await presenting(steps('open: /', 'click: Nothing like it'));
  // On a disk that ignores case, the two names are one file already.
  if (!existsSync(space.at('Talk.yaml'))) linkSync(space.at('talk.yaml'), space.at('Talk.yaml'));
  space.write('Talk.yaml', steps('open: /', 'click: Attack labs'));
  await terminal.sees('Reloaded', 'HELD');
  terminal.press('r');
  await terminal.sees('FINISHED');
});

test('a command that has succeeded says so, even if something keeps it from ending by itself', async () => {
  const lingering = { NODE_OPTIONS: '--import=data:text/javascript,setInterval(Date,1000)' };
  const { ended } = workspace().start(['assess', '--only=formjacking', '--port=0'], lingering);
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining('exposed') });
});
