import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { steps, workspace } from '../support/cli';
import { extension, swallows } from '../support/extensions';
import { CHART, pagesTalk } from '../support/talks';
import { KEYS, presenting } from '../support/terminal';

test('input that a dialog keeps from the page holds the show, and does not pass for protection', async () => {
  const acts = ['leak: { via: paste }', 'leak: { via: download }', 'copy: { css: h1 }'];
  const { terminal, page } = await presenting(
    steps(...acts.flatMap((act, index) => [`open: ${CHART}`, `cue: Act ${index}`, act])),
  );
  // This is what a dialog such as Print does to its tab.
  const tab = await page.context().newCDPSession(page);
  const setDialog = (ignore) => tab.send('Input.setIgnoreInputEvents', { ignore });
  for (const index of acts.keys()) {
    await terminal.sees('READY', new RegExp(`Next +Cue: Act ${index}`));
    await setDialog(true);
    terminal.press(' ');
    await terminal.sees('HELD', 'The page is getting no input', 'dialog open');
    await setDialog(false);
    terminal.press('r');
  }
  await terminal.sees('FINISHED', 'Verdicts 2', /leak-paste +exposed/, /leak-download +exposed/);
});

test('a password that a dialog keeps from the personal site does not pass for protection either', async () => {
  const { terminal, page } = await presenting(
    steps(`open: ${CHART}`, 'cue: Go', 'leak: { via: password }'),
  );
  const context = page.context();
  // The tab is held still until its dialog is up.
  await context.addInitScript(() => {
    if (location.hostname !== 'personal.localhost') return;
    console.info('held');
    while (!document.cookie.includes('released'));
  });
  terminal.press(' ');
  const tab = (
    await context.waitForEvent('console', (message) => message.text() === 'held')
  ).page();
  await (await context.newCDPSession(tab)).send('Input.setIgnoreInputEvents', { ignore: true });
  await context.addCookies([
    { name: 'released', value: 'yes', domain: 'personal.localhost', path: '/' },
  ]);
  await terminal.sees(/HELD|FINISHED/);
  expect(terminal.screen()).toMatch(/HELD[^]*did not take the focus[^]*Verdicts none/);
});

test('a browser that swallows every press in the page still blocks', async () => {
  const space = workspace();
  const presses = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];
  const { verdicts, errors } = await space.rehearse(
    steps(`open: ${CHART}`, 'leak: { via: download }'),
    '--extension',
    extension(space, {
      script: presses.map((type) => swallows(type)).join(''),
      hosts: 'localhost',
    }),
  );
  expect([errors, verdicts.map(ruling)]).toEqual([[], ['blocked by browser']]);
});

test('Next, Back and resuming bring the show out from behind another tab, and a pause does not', async () => {
  const { terminal, page } = await presenting(pagesTalk('/secdemo', '/', '/demo/bank'));
  const other = await page.context().newPage();
  const session = await page.context().newCDPSession(other);
  async function inFront() {
    const { targetInfos } = await session.send('Target.getTargets', { filter: [{ type: 'tab' }] });
    return new URL(targetInfos.find(({ embedderData }) => embedderData.tabActive).url).pathname;
  }
  async function inFrontAfter(key, ...signs) {
    await other.bringToFront();
    terminal.press(key);
    await terminal.sees(...signs);
    return inFront();
  }
  expect(await inFrontAfter(' ', 'READY', 'Scene 2 of')).toBe('/');
  expect(await inFrontAfter('p', 'PAUSED')).toBe('blank');
  expect(await inFrontAfter('p', 'READY')).toBe('/');
  expect(await inFrontAfter(KEYS.left, 'READY', /Next +Open/)).toBe('/secdemo');
});
