import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { BROWSER } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { extension } from '../support/extensions';
import { rehearseGuided } from '../support/person';
import { CHART } from '../support/talks';
import { inTerminal, presenting } from '../support/terminal';

const PASTE = [`open: ${CHART}`, 'leak: { via: paste }'];
const told = (verdicts) => verdicts.map((verdict) => `${verdict.stage}: ${ruling(verdict)}`);

test('the tour passes side by side, and each side keeps its own files', async () => {
  const space = workspace({ 'a.yaml': steps('screenshot: home') });
  const { status, json } = await space.run(
    'rehearse',
    'tour',
    'a.yaml',
    '--versus-extension',
    'reference',
    '--json',
    '--port',
    '0',
  );
  expect(json.scenarios[0].steps.filter((step) => step.status !== 'passed')).toEqual([]);
  expect([status, told(json.scenarios[0].verdicts.slice(0, 2))]).toEqual([
    0,
    ['plain: exposed', 'protected: blocked by browser'],
  ]);
  expect(['home.png', 'home-protected.png'].map((name) => existsSync(space.at(name)))).toEqual([
    true,
    true,
  ]);
});

test('both verdicts stand side by side in the console', async () => {
  const terminal = inTerminal(workspace({ 'a.yaml': steps(...PASTE) }), [
    'present',
    'a.yaml',
    '--port',
    '0',
    '--versus-extension',
    'reference',
  ]);
  await terminal.sees(
    'FINISHED',
    /Verdicts 1 +plain +protected/,
    /leak-paste +exposed +measured +blocked by browser +measured/,
  );
});

test('a step that fails on one side names it, and a retry plays only that side', async () => {
  const files = workspace();
  // On the protected side, the button is missing until the screen is blanked.
  const script = `addEventListener('DOMContentLoaded', () => {
    const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: '[data-record=reveal] { display: none !important }' }));
    setInterval(() => sessionStorage.demoportal_dressing?.includes('blank') && style.remove(), 20);
  });`;
  const { terminal, page } = await presenting(
    steps(
      `open: ${CHART}`,
      'click: { css: "[data-record=reveal]" }',
      'expect: { text: 666-41-7302 }',
    ),
    ['--versus', BROWSER, '--versus-extension', extension(files, { script, hosts: 'localhost' })],
  );
  await terminal.sees('HELD', 'In the protected browser: Nothing on the page');
  terminal.press('br');
  await terminal.sees('FINISHED');
  expect(terminal.screen()).not.toContain('Expected');
  expect(await page.locator('main').innerText()).toContain('666-41-7302');
});

test('either side may be guided', async () => {
  const space = workspace({ 'a.yaml': steps(...PASTE) });
  const second = await rehearseGuided(space, ['a.yaml', '--versus', 'guided']);
  expect(told(second.json.scenarios[0].verdicts)).toEqual(['plain: exposed', 'protected: exposed']);
  const first = await rehearseGuided(space, [
    'a.yaml',
    '--guided',
    '--as',
    'plain',
    '--versus-extension',
    'reference',
  ]);
  expect(told(first.json.scenarios[0].verdicts)).toEqual([
    'plain: exposed',
    'protected: blocked by browser',
  ]);
  expect([second.asked.length, first.asked.length]).toEqual([2, 2]);
});
