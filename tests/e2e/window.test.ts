import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { steps, workspace } from '../support/cli';
import { extension, swallows } from '../support/extensions';
import { CHART, pagesTalk } from '../support/talks';
import { KEYS, presenting } from '../support/terminal';

/** Gives a switch for what a dialog such as Print does to its tab. */
async function dialogIn(page) {
  const tab = await page.context().newCDPSession(page);
  return (ignore) => tab.send('Input.setIgnoreInputEvents', { ignore });
}

test('input that a dialog keeps from the page holds the show, and does not pass for protection', async () => {
  const acts = ['leak: { via: paste }', 'leak: { via: download }', 'copy: { css: h1 }'];
  const { terminal, page } = await presenting(
    steps(...acts.flatMap((act, index) => [`open: ${CHART}`, `cue: Act ${index}`, act])),
  );
  const setDialog = await dialogIn(page);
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

test('typing that a dialog keeps from the personal site holds the show too', async () => {
  const { terminal, page } = await presenting(
    steps('open: personal:chat', 'cue: Go', 'type: { into: Message, text: Hello }'),
  );
  const tabs = page.context().pages();
  await (
    await dialogIn(tabs.find((tab) => tab.url().includes('personal.')))
  )(true);
  terminal.press(' ');
  await terminal.sees(/HELD|FINISHED/);
  expect(terminal.screen()).toMatch(/HELD[^]*did not take the focus/);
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
