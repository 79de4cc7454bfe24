import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { isRunning, pathNow, runningBrowser } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { pagesTalk } from '../support/talks';
import { inTerminal, presenting } from '../support/terminal';

const TALK = pagesTalk('/', '/secdemo', '/demo/bank', '/demo/crm');

/** Gives the way to thaw it. */
function freeze(pid) {
  const thaw = () => isRunning(pid) && process.kill(pid, 'SIGCONT');
  process.kill(pid, 'SIGSTOP');
  onTestFinished(thaw);
  return thaw;
}

test('a frozen browser is restarted, and impatient presses of Next count as one', async () => {
  const { terminal, room } = await presenting(TALK);
  const frozen = room.pid();
  freeze(frozen);
  terminal.press('   ');
  await terminal.sees('The browser froze, and has been reopened', /READY|FINISHED/);
  expect([isRunning(frozen), await pathNow(await room.look())]).toEqual([false, '/secdemo']);
});

test("a frozen browser that is the user's own is let go, and a retry attaches to it again", async () => {
  const space = workspace({ 'talk.yaml': TALK });
  const { child, port } = await runningBrowser(space.at('profile'));
  const terminal = inTerminal(space, ['present', 'talk.yaml', '--port=0', `--attach=${port}`]);
  await terminal.sees('READY');
  const thaw = freeze(child.pid);
  terminal.press(' ');
  await terminal.sees('HELD', 'No browser answered');
  expect(terminal.screen()).not.toContain('Getting it back');
  thaw();
  terminal.press('r');
  await terminal.sees('READY');
  terminal.press(' ');
  await terminal.sees('READY', /Next +Scene 3/);
});

test("a tab whose process has frozen gives way to a new one, in the user's own browser too", async () => {
  const space = workspace({ 'talk.yaml': TALK });
  const { browser, port } = await runningBrowser(space.at('profile'));
  const terminal = inTerminal(space, ['present', 'talk.yaml', '--port=0', `--attach=${port}`]);
  await terminal.sees('READY');
  const [context] = browser.contexts();
  const portals = () => context.pages().filter((page) => page.url().startsWith('http'));
  await expect.poll(portals).toHaveLength(1);
  const tab = await context.newCDPSession(portals()[0]);
  await tab.send('Page.navigate', { url: 'chrome://hang' });
  terminal.press(' ');
  await terminal.sees('The browser froze, and has been reopened', 'READY', /Next +Scene 3/);
  await expect.poll(() => Promise.all(portals().map(pathNow))).toEqual(['/secdemo']);
});

test('a signal that comes while the browser is frozen still leaves the report', async () => {
  const { terminal, room, space } = await presenting(steps('open: personal:chat', 'cue: Go'), [
    '--report',
    'show.html',
  ]);
  freeze(room.pid());
  terminal.child.kill('SIGTERM');
  expect(await terminal.ended).toBe(0);
  expect([existsSync(space.at('show.html')), isRunning(room.pid())]).toEqual([true, false]);
});
