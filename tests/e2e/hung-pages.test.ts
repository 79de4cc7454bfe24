import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { pathNow } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { extension } from '../support/extensions';
import { html, otherServer } from '../support/http';
import { CLINIC_TALK, RECORD } from '../support/talks';
import { KEYS, presenting } from '../support/terminal';

/** A show whose click on an outside page has just set this script going. */
async function caughtBy(script) {
  const markup = `<button onclick="console.log('hit'); ${script}">Trap</button><h1>Here</h1>`;
  const site = `http://127.0.0.1:${await otherServer(html({ '/': markup }))}`;
  const show = await presenting(
    steps(`open: ${site}/`, 'cue: Go', 'click: Trap', 'wait: { text: Here }'),
    ['--allow-origin', site],
  );
  show.page.context().on('dialog', () => {});
  const hit = show.page.waitForEvent('console');
  show.terminal.press(' ');
  await hit;
  return show;
}

test('the presenter can quit while a click is lost in a page that hangs', async () => {
  const { terminal } = await caughtBy('for (;;);');
  terminal.press('q');
  expect(await terminal.ended).toBe(0);
});

test('a skip gets past a page that puts up dialogs without end', async () => {
  const { terminal } = await caughtBy('for (;;) alert(1)');
  terminal.press('s');
  await terminal.sees(/FINISHED|HELD/);
  expect(terminal.screen()).toContain('FINISHED');
});

test.each([
  ['Back', KEYS.left, /HELD|READY.* 0\/\d/s, '/'],
  ['Next', ' ', /HELD|READY.*Next +Scene 3/s, RECORD],
])(
  '%s works on a portal that a script has hung while the show waited',
  async (_, key, rest, path) => {
    const { terminal, page } = await presenting(CLINIC_TALK);
    const hung = page.waitForEvent('console');
    await page.evaluate("void setTimeout(() => { console.log('hung'); for (;;); })");
    await hung;
    terminal.press(key);
    await terminal.sees(rest);
    expect([terminal.screen().includes('HELD'), await pathNow(page)]).toEqual([false, path]);
  },
);

test('a check in which an extension hangs the portal costs the assessment no other', async () => {
  const space = workspace();
  const script = "addEventListener('copy', () => { for (;;); }, true);";
  const policy = extension(space, { script, hosts: 'localhost' });
  const only = ['--only', 'leak-paste,leak-download', '--json', '--port', '0'];
  const { json } = await space.run('assess', ...only, '--extension', policy);
  expect(json.verdicts.map(ruling)).toEqual(['inconclusive', 'exposed']);
  expect(json.verdicts[0].evidence).toContain('The page did not answer.');
});

test('a skip gives up on an outside site that does not answer, and keeps the page', async () => {
  const requests = [];
  const site = `http://127.0.0.1:${await otherServer((request) => requests.push(request))}`;
  const { terminal, page } = await presenting(
    steps('open: /secdemo', 'cue: Go', `open: ${site}/`, 'wait: { text: Formjacking }'),
    ['--allow-origin', site],
  );
  terminal.press(' ');
  await expect.poll(() => requests).toHaveLength(1);
  terminal.press('s');
  await terminal.sees(/FINISHED|HELD/);
  expect(terminal.screen()).toContain('FINISHED');
  expect(await pathNow(page)).toBe('/secdemo');
  await expect.poll(() => requests[0].socket.destroyed).toBe(true);
});
