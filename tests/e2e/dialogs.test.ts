import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { pathNow, runningBrowser, shown } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { extension, swallows } from '../support/extensions';
import { HANG_MS } from '../support/hang';
import { html, otherServer } from '../support/http';
import { CHART, pagesTalk } from '../support/talks';
import { guidedShow, inTerminal, presenting } from '../support/terminal';

const PASTE = steps(`open: ${CHART}`, 'leak: { via: paste }');

/** Without a listener, the test's own connection would cancel each dialog. */
const standBack = (context) => context.on('dialog', () => {});

test.each([
  [
    'a warning that can be clicked away',
    "addEventListener('paste', (event) => confirm('Paste anyway?') || event.preventDefault(), true);",
    'exposed',
    'Paste anyway?',
  ],
  [
    'a demand for a reason',
    "addEventListener('paste', (event) => prompt('Why?') || event.preventDefault(), true);",
    'exposed',
    'Why?',
  ],
  [
    'a refusal',
    swallows('paste', String.raw`alert('Not\nallowed\x1b[2J');`),
    'blocked by browser',
    'Not allowed\uFFFD[2J',
  ],
])("a policy's dialog with %s is answered, and quoted", async (_, script, outcome, words) => {
  const space = workspace();
  const { verdicts } = await space.rehearse(PASTE, '--extension', extension(space, { script }));
  expect(verdicts.map(ruling)).toEqual([outcome]);
  expect(verdicts[0].evidence).toContain(`A dialog said "${words}", and the stage pressed OK.`);
});

test("an assessment quotes a dialog that greets the portal and a lab's window", async () => {
  const space = workspace();
  const script = "alert('This site is watched');";
  const policy = extension(space, { script, hosts: '*.localhost' });
  const only = ['--only', 'csrf-attack', '--json', '--port', '0'];
  const { json } = await space.run('assess', ...only, '--extension', policy);
  const quoted = { outcome: 'exposed', evidence: expect.stringContaining('This site is watched') };
  expect(json.verdicts).toMatchObject([quoted]);
});

test('a dialog that the room can see is left up, and the presenter may answer it', async () => {
  const space = workspace({ 'talk.yaml': PASTE });
  const { browser, port } = await runningBrowser(space.at('profile'));
  const [context] = browser.contexts();
  context.on('dialog', (dialog) => dialog.dismiss());
  await context.addInitScript(() =>
    addEventListener('paste', (event) => confirm('Paste anyway?') || event.preventDefault()),
  );
  const terminal = inTerminal(space, ['present', 'talk.yaml', '--port=0', `--attach=${port}`]);
  await terminal.sees('FINISHED', /leak-paste +blocked/, 'and was answered in the browser');
});

test('a warning and then a demand for a reason are not shown for so long that the paste is lost', async () => {
  const space = workspace({ 'talk.yaml': PASTE });
  const { browser, port } = await runningBrowser(space.at('profile'));
  const [context] = browser.contexts();
  standBack(context);
  await context.addInitScript(() =>
    addEventListener('paste', () => confirm('Sure?') && prompt('Why?')),
  );
  const terminal = inTerminal(space, ['present', 'talk.yaml', '--port=0', `--attach=${port}`]);
  await terminal.sees('FINISHED', 'A dialog said "Why?"');
  expect(terminal.screen()).toMatch(/leak-paste +exposed/);
});

test('on a guided stage a paste that a dialog has outlasted is no verdict, and can be made again', async () => {
  const { terminal, context } = await guidedShow(PASTE, {
    script: `addEventListener('paste', () => {
      window.pastes = (window.pastes ?? 0) + 1;
      while (pastes === 1 && navigator.userActivation.isActive) confirm('Sure?');
    });
    addEventListener('message', () => (window.messages = (window.messages ?? 0) + 1), true);
    addEventListener('input', ({ target }) => console.log('Pasted ' + target.value.length));`,
  });
  const dropped = await context.waitForEvent('console', {
    predicate: (message) => message.text().startsWith('Pasted'),
    timeout: HANG_MS,
  });
  expect(dropped.text()).toBe('Pasted 0');
  // The stage looks at a toy tab by message. Had it taken the paste as made, it would end the request within these.
  const looks = () => dropped.page().evaluate(() => window.messages);
  const before = await looks();
  await expect.poll(looks).toBeGreaterThan(before + 3);
  expect(await shown(dropped.page(), 'card')).toBe(true);
  // The person's keys from the first paste may still be on their way up.
  const keys = await context.newCDPSession(dropped.page());
  await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', commands: ['paste'] });
  await terminal.sees('FINISHED', /leak-paste +exposed/);
});

test('a question on an outside page is cancelled, and the console says so', async () => {
  const button = `<button onclick="this.textContent = confirm('Delete it?') ? 'Gone' : 'Kept'">Delete</button>`;
  const site = `http://127.0.0.1:${await otherServer(html({ '/': button }))}`;
  const { terminal, page } = await presenting(steps(`open: ${site}/`, 'cue: Go', 'click: Delete'), [
    '--allow-origin',
    site,
  ]);
  standBack(page.context());
  terminal.press(' ');
  await terminal.sees('FINISHED', 'A dialog said "Delete it?", and the stage pressed Cancel.');
  expect(await page.getByRole('button').innerText()).toBe('Kept');
});

test("while the show waits a dialog is the presenter's, and Next cancels one that is left open", async () => {
  const { terminal, page } = await presenting(pagesTalk('/', '/secdemo', '/demo/bank'));
  async function ask() {
    const opening = page.waitForEvent('dialog');
    const answer = page.evaluate(() => prompt('Name?'));
    await terminal.sees('A dialog has opened');
    return { dialog: await opening, answer };
  }
  const first = await ask();
  await first.dialog.accept('Mine');
  expect(await first.answer).toBe('Mine');
  terminal.press(' ');
  await terminal.sees('READY', /Next +Scene 3/);

  const second = await ask();
  terminal.press(' ');
  await terminal.sees('FINISHED');
  expect([await second.answer, await pathNow(page)]).toEqual([null, '/demo/bank']);
});

test('a warning of unsaved work does not keep the show on an outside page', async () => {
  const draft = '<button onclick="onbeforeunload = () => true">Edit</button>';
  const site = `http://127.0.0.1:${await otherServer(html({ '/': draft }))}`;
  const scenario = steps(`open: ${site}/`, 'click: Edit', 'open: /', 'expect: { path: / }');
  expect((await workspace().rehearse(scenario, '--allow-origin', site)).errors).toEqual([]);
});
