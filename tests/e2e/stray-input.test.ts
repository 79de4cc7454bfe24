import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { pathNow } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { extension } from '../support/extensions';
import { html, otherServer } from '../support/http';
import { CHART, pagesTalk } from '../support/talks';
import { presenting } from '../support/terminal';

const PASSWORD_LEAK = [`open: ${CHART}`, 'leak: { via: password }'];
const REPLAYED = 'went back to the start of the step';

/**
 * Does each host's act in its tab, which is held still at the first key that is typed there.
 * A held request would not do: routing from a second connection can leave a new tab unloaded.
 */
async function atFirstKey(page, acts) {
  const hold = () =>
    addEventListener('input', () => {
      if (!document.cookie.includes('released')) console.info('held');
      while (!document.cookie.includes('released'));
    });
  const context = page.context();
  await Promise.all([context.addInitScript(hold), page.evaluate(hold)]);
  context.on('console', async (message) => {
    if (message.text() !== 'held') return;
    const { hostname, origin } = new URL(message.page().url());
    // The show may close the tab under it.
    acts[hostname](message.page()).catch(() => undefined);
    await context.addCookies([{ name: 'released', value: 'yes', url: origin }]);
  });
}

test('a step that a reload cuts off is played again, in the portal and in a toy tab', async () => {
  const words = 'a long search that takes a while to type';
  const { terminal, page } = await presenting(
    steps(
      'open: /demo/healthcare/patient-search',
      'cue: Type',
      `type: { into: Search patients, text: ${words} }`,
      'cue: Leak',
      ...PASSWORD_LEAK,
    ),
  );
  const reload = (tab) => tab.reload();
  await atFirstKey(page, { localhost: reload, 'personal.localhost': reload });
  terminal.press(' ');
  await terminal.sees(REPLAYED, 'READY', /Next +Cue: Leak/);
  expect(await page.getByLabel('Search patients').inputValue()).toBe(words);
  terminal.press(' ');
  await terminal.sees(REPLAYED, 'FINISHED', /Verdicts 1 *\n leak-password +exposed/);
});

test('Next during a slow reload waits for the page', async () => {
  const { terminal, page } = await presenting(steps('open: /secdemo', 'cue: Go', 'open: /'));
  const held = (url) => new Promise((resolve) => page.route(url, resolve, { times: 1 }));
  const [html, agent] = [held('**/secdemo'), held('**/_agent.js')];
  await page.title();
  const reloading = page.reload();
  await html;
  terminal.press(' ');
  await terminal.sees('PLAYING');
  await (await html).continue();
  await (await agent).continue();
  await Promise.all([reloading, terminal.sees(/FINISHED|HELD/)]);
  expect(terminal.screen()).not.toMatch(new RegExp(`HELD|${REPLAYED}`));
  expect(await pathNow(page)).toBe('/');
});

test('a reload between two scenes does not use up the Next that led there', async () => {
  const { terminal, page } = await presenting(pagesTalk('/secdemo', '/'));
  await page.evaluate(() => {
    demoportalAgent.call = () => ((window.asked = true), new Promise(() => undefined));
  });
  terminal.press(' ');
  await terminal.sees('PLAYING');
  await page.waitForFunction(() => window.asked);
  await page.reload();
  await terminal.sees(REPLAYED, /READY|FINISHED/);
  expect([terminal.screen(), await pathNow(page)]).toEqual([
    expect.stringContaining('FINISHED'),
    '/',
  ]);
});

test('a lab that is fired before its page is drawn keeps its fix off', async () => {
  const { terminal, page } = await presenting(
    steps('open: /secdemo/formjacking', 'cue: Go', 'lab: formjacking'),
  );
  const viewer = new Promise((resolve) => page.route('**/lab-viewer-*.js', resolve, { times: 1 }));
  await page.reload({ waitUntil: 'domcontentloaded' });
  await page.evaluate(() => {
    const { call } = demoportalAgent;
    demoportalAgent.call = (method, args) => (
      (window.asked ||= method === 'lab'),
      call(method, args)
    );
  });
  terminal.press(' ');
  await page.waitForFunction(() => window.asked);
  await (await viewer).continue();
  await terminal.sees('FINISHED');
  expect(terminal.screen()).toMatch(/formjacking +exposed/);
});

test('Space or Enter in the window does not repeat the last click, unless it is meant', async () => {
  const { terminal, page } = await presenting(
    steps(
      'open: /secdemo/formjacking',
      'click: { css: "[data-lab-defence]" }',
      'cue: Script',
      'press: Space',
      'click: { css: "[data-lab-defence]" }',
      'cue: Again',
      'click: { css: "[data-lab-defence]" }',
      'cue: End',
    ),
  );
  const isOn = () => page.locator('[data-lab-defence]').isChecked();
  const isOnAfter = async (key) => (await page.keyboard.press(key), isOn());
  expect([await isOnAfter('Space'), await isOnAfter('Enter')]).toEqual([true, true]);

  // The scenario's own Space turns the fix off, and its click turns it on again.
  await page.keyboard.press('PageDown');
  await terminal.sees('READY', /Next +Cue: Again/);
  expect(await isOnAfter('Space')).toBe(true);
  await page.locator('[data-lab-defence]').click();
  expect([await isOn(), await isOnAfter('Space')]).toEqual([false, true]);

  terminal.press(' ');
  await terminal.sees('READY', /Next +Cue: End/);
  expect(await isOnAfter('Enter')).toBe(false);
  await page.keyboard.press('Shift');
  expect(await isOnAfter('Enter')).toBe(true);
});

test('a stray Space, Enter or click does not spoil what the show types, nor follow it', async () => {
  const { terminal, page } = await presenting(
    steps(
      'open: /demo/healthcare/patient-search',
      'cue: Type',
      'type: { into: Search patients, text: Alvarez Maria }',
      'cue: End',
    ),
  );
  const field = page.getByLabel('Search patients');
  await field.evaluate((input) => {
    window.heard = '';
    input.addEventListener('keypress', ({ key }) => (window.heard += key));
  });
  await atFirstKey(page, {
    localhost: ({ keyboard, mouse }) =>
      Promise.all([keyboard.press('Space'), keyboard.press('Enter'), mouse.click(5, 500)]),
  });
  terminal.press(' ');
  await terminal.sees('READY', /Next +Cue: End/);
  await page.keyboard.press('Space');
  expect([await field.inputValue(), await page.evaluate('heard')]).toEqual([
    'Alvarez Maria',
    'Alvarez Maria',
  ]);
  await page.keyboard.type('x y');
  expect(await field.inputValue()).toBe('Alvarez Mariax y');
});

test("Space pressed all through the typing leaves the text's own spaces and lines as they are", async () => {
  const text = 'a b  c\nd e\n\nf g h i j k';
  const port = await otherServer(html({ '/': '<label>Notes <textarea></textarea></label>' }));
  const origin = `http://127.0.0.1:${port}`;
  const { terminal, page } = await presenting(
    steps(`open: ${origin}/`, 'cue: Go', `type: { into: Notes, text: ${JSON.stringify(text)} }`),
    ['--allow-origin', origin],
  );
  const begun = page.waitForFunction(() => document.querySelector('textarea').value);
  terminal.press(' ');
  await begun;
  while (!/FINISHED|HELD/.test(terminal.screen())) await page.keyboard.press('Space');
  expect(await page.getByLabel('Notes').inputValue()).toBe(text);
});

test("a reload that a step's own click asks for is no reason to play it again", async () => {
  const requests = [];
  const port = await otherServer((request, response) => {
    requests.push(request.url);
    html({
      '/': `<button onclick="location.reload()">Refresh</button> Load ${requests.filter((url) => url === '/').length}`,
    })(request, response);
  });
  const origin = `http://127.0.0.1:${port}`;
  const { errors } = await workspace().rehearse(
    steps(`open: ${origin}/`, 'click: Refresh', 'wait: { text: Load 2 }'),
    '--allow-origin',
    origin,
  );
  expect([errors, requests.filter((url) => url === '/')]).toEqual([[], ['/', '/']]);
});

test('reloads that never stop do not keep the show on one step', async () => {
  const { terminal, page } = await presenting(steps('cue: Go', 'wait: 5 min'));
  terminal.press(' ');
  for (const notice of [REPLAYED, REPLAYED, REPLAYED, 'keeps being reloaded']) {
    // Any command clears the notice.
    terminal.press('y');
    await terminal.sees('PLAYING', /Now +Wait.*\n.*\n Verdicts/);
    await page.reload();
    await terminal.sees(notice);
  }
  terminal.press(' ');
  await terminal.sees('FINISHED');
});

test("a presenter's stray key or click in a password does not pass for protection", async () => {
  const { terminal, page } = await presenting(steps('cue: Go', ...PASSWORD_LEAK));
  await atFirstKey(page, {
    localhost: (tab) => tab.keyboard.press('x'),
    'personal.localhost': (tab) => tab.mouse.click(5, 300),
  });
  terminal.press(' ');
  await terminal.sees('FINISHED', /leak-password +exposed +measured/);
  // The work sign-in goes away only once it has had the right password.
  expect(await page.getByLabel('Work password').count()).toBe(0);
});

test.each([
  ['garbles', `target.value = target.value.replace('DEMO', 'demo')`, 'inconclusive'],
  ['empties', `if (target.value.length === 19) target.value = ''`, 'blocked by browser'],
])('a browser that always %s the reused password', async (_what, change, outcome) => {
  const space = workspace();
  const script = `addEventListener('input', ({ target }) => { ${change} }, true);`;
  const { verdicts, errors } = await space.rehearse(
    steps(...PASSWORD_LEAK),
    '--extension',
    extension(space, { script }),
  );
  expect([errors, verdicts.map(ruling)]).toEqual([[], [outcome]]);
});
