import { expect, test } from 'vitest';
import { heading, pathNow, shown } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { extension } from '../support/extensions';
import { CLINIC_TALK, pagesTalk } from '../support/talks';
import { KEYS, inTerminal, presenting } from '../support/terminal';

const PAGES = pagesTalk(
  '/',
  '/secdemo',
  '/secdemo/formjacking',
  '/secdemo/clickjacking',
  '/demo/healthcare',
  '/secdemo/xss-reflected',
);

test('shows scenes, notes, steps, the timer, verdicts and keys in 80x24, even with CI set', async () => {
  const { terminal, page } = await presenting(CLINIC_TALK, [], { env: { CI: 'true' } });
  await terminal.sees(
    'Clinic talk',
    /0:0[1-9] \/ 10:00|0:[1-5]\d \/ 10:00/,
    /▶ 1 Search +3\/3/,
    '4 Attack',
    'Ask who handles records.',
    /Now +Caption: One patient/,
    /Next +Scene 2: Chart/,
    'Space next',
    'no display',
  );
  expect(await page.locator('demoportal-overlay .caption').innerText()).toBe('One patient');
  expect(await shown(page, 'cursor')).toBe(true);
  terminal.press('   ');
  await terminal.sees(/data-exfiltration +exposed +simulated/, /Next +Cue: Wrap up/);
  terminal.press('?');
  await terminal.sees('Blank the screen', /Ctrl\+C +Quit/);
});

test('Space, Enter, right and PageDown advance; left and PageUp go back; fast keys all count', async () => {
  const { terminal, page } = await presenting(PAGES);
  for (const [index, key] of [' ', KEYS.enter, KEYS.right, KEYS.pageDown].entries()) {
    terminal.press(key);
    await terminal.sees('READY', new RegExp(`▶ ${index + 2} Page \\d +1/1`));
  }
  expect(await heading(page)).toBe('Clinic Today');
  terminal.press(KEYS.left);
  await terminal.sees('READY', /▶ 5 Page 5 +0\/1/);
  expect(await heading(page)).toBe('Clickjacking');
  terminal.press(KEYS.pageUp + KEYS.pageUp);
  await terminal.sees('READY', /▶ 3 Page 3 +0\/1/);
  expect(await heading(page)).toBe('Attack labs');
  terminal.press(` ${KEYS.enter}${KEYS.pageDown} `);
  await terminal.sees('FINISHED');
  expect(await heading(page)).toBe('Reflected XSS');
  terminal.press('q');
  expect(await terminal.ended).toBe(0);
});

test('PageDown and PageUp work in the browser, in a toy frame and after a reload, but not from a script', async () => {
  const talk = `scenes:
  - { title: Lab, steps: [{ lab: xss-reflected }, { press: PageDown }, { click: Search the shop }] }
  - { title: List, steps: [{ open: /secdemo }] }
  - { title: Home, steps: [{ open: / }] }
  - { title: Last, steps: [reset] }`;
  const { terminal, page } = await presenting(talk);
  await terminal.sees(/▶ 1 Lab +3\/3/);
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' })));
  await page.keyboard.press('PageDown');
  await terminal.sees('READY', /▶ 2 List +1\/1/);
  await page.reload();
  await page.keyboard.press('PageDown');
  await terminal.sees('READY', /▶ 3 Home +1\/1/);
  await page.keyboard.press('PageUp');
  await terminal.sees('READY', /▶ 3 Home +0\/1/);
});

test("pause hands the browser's keys back; off script opens and fires; resume returns to the page", async () => {
  const { terminal, page } = await presenting(pagesTalk('/', '/secdemo'));
  terminal.press('p');
  await terminal.sees('PAUSED');
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);

  terminal.press('/chart rev');
  await terminal.sees('▶ Open Healthcare: Chart Review');
  terminal.press(KEYS.enter);
  await expect.poll(() => heading(page)).toBe('Chart Review');
  terminal.press(`/simulate phish${KEYS.enter}`);
  await terminal.sees(/phishing +blocked by simulator/);
  terminal.press(`/run formj${KEYS.down}${KEYS.enter}`);
  await terminal.sees('PAUSED', /formjacking +blocked by defence/);

  terminal.press('p');
  await terminal.sees('READY', /▶ 1 Page 1/);
  expect(await pathNow(page)).toBe('/');
  await page.keyboard.press('PageDown');
  await terminal.sees('FINISHED');
});

test('blank covers the screen, through a reload, until it is lifted', async () => {
  const { terminal, page } = await presenting(steps('highlight: Healthcare', 'cue: Wait'));
  expect(await shown(page, 'spotlight')).toBe(true);
  terminal.press('b');
  await terminal.sees('BLANK');
  await expect.poll(() => shown(page, 'curtain')).toBe(true);
  await page.reload();
  expect(await shown(page, 'curtain')).toBe(true);
  terminal.press('b');
  await expect.poll(() => shown(page, 'curtain')).toBe(false);
});

test('survives resizes, scrolls long notes, and honours NO_COLOR', async () => {
  const notes = Array.from({ length: 40 }, (_, index) => `Note ${index + 1}.`).join('\\n');
  const { terminal } = await presenting(
    `title: ${'Long title '.repeat(20)}\nnotes: "${notes}"\n${steps('cue: Wait')}`,
    [],
    { env: { NO_COLOR: '1' } },
  );
  await terminal.sees('↓ more', 'Note 1.');
  terminal.press(KEYS.down.repeat(35));
  await terminal.sees('Note 40.');
  for (const [columns, rows] of [
    [120, 40],
    [40, 12],
    [10, 3],
    [80, 24],
  ]) {
    terminal.resize(columns, rows);
    if (columns < 40) continue;
    await expect
      .poll(() => terminal.lines().map((line) => /READY|Space next|^[━─]+$/.exec(line)?.[0] ?? ''))
      .toEqual(['READY', '─'.repeat(columns), ...Array(rows - 4).fill(''), 'Space next', '']);
  }
  expect(
    terminal
      .raw()
      .split('\x1b')
      .filter((code) => /^\[[\d;]*m/.test(code)),
  ).toEqual([]);
});

test('--auto plays through on a terminal and ends by itself', async () => {
  const space = workspace({ 'a.yaml': pagesTalk('/', '/secdemo') });
  const terminal = inTerminal(space, ['present', 'a.yaml', '--auto', '--port', '0']);
  expect(await terminal.ended).toBe(0);
  expect(terminal.screen()).toContain('2 steps passed');
});

test.each([
  ['on one stage', '--extension', 'The'],
  ['side by side', '--versus-extension', 'In the protected browser: The'],
])(
  'the cause of an inconclusive verdict is given whole until the next verdict, %s',
  async (_, flag, lead) => {
    const script = 'window.open = () => null;';
    const { terminal } = await presenting(
      steps('attack: data-exfiltration', 'lab: csrf-attack', 'cue: On', 'lab: formjacking'),
      [flag, extension(workspace(), { script, hosts: '*.localhost', world: 'MAIN' })],
    );
    const feed = () => terminal.screen().split('Verdicts')[1].replace(/\s+/g, ' ');
    await terminal.sees('READY', /csrf-attack .*inconclusive/);
    expect(feed()).toMatch(
      RegExp(`data-exfiltration .* ${lead} browser did not let .* that stops them\\.`),
    );
    terminal.press(' ');
    await terminal.sees('FINISHED', /formjacking +exposed/);
    expect(feed()).toMatch(/data-exfiltration .* csrf-attack .* formjacking/);
    expect(feed()).not.toContain('stops them');
  },
);
