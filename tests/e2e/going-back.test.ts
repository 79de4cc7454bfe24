import { expect, test } from 'vitest';
import { heading, pathNow, shown } from '../support/browser';
import { steps } from '../support/cli';
import { CLINIC_TALK } from '../support/talks';
import { KEYS, presenting } from '../support/terminal';

const isAmended = async (page) => (await page.locator('main').innerText()).includes('Zebra');
const isDark = (page) => page.evaluate(() => document.documentElement.classList.contains('dark'));

test('back restores how the scene began: the edit, the appearance and the search', async () => {
  const { terminal, page } = await presenting(CLINIC_TALK);
  terminal.press('  ');
  await terminal.sees('READY', /Amend +5\/5/);
  expect([await isAmended(page), await isDark(page)]).toEqual([true, true]);

  terminal.press(KEYS.left);
  await terminal.sees('READY', /Amend +0\/5/);
  expect([await heading(page), await isAmended(page), await isDark(page)]).toEqual([
    'Diabetes follow-up',
    false,
    false,
  ]);
  terminal.press(`/simulate data${KEYS.enter}`);
  await terminal.sees('blocked by simulator');

  terminal.press(KEYS.left);
  await terminal.sees('READY', /Chart +0\/2/);
  expect(await page.getByLabel('Search patients').inputValue()).toBe('Alv');
  terminal.press(' ');
  await terminal.sees('READY', /Chart +2\/2/);
});

test('a jump ahead replays behind a curtain; a jump back and reset undo it', async () => {
  const { terminal, page } = await presenting(CLINIC_TALK);
  await page.evaluate(() => {
    const curtain = document
      .querySelector('demoportal-overlay')
      .shadowRoot.querySelector('.curtain');
    window.seenClicks = [];
    addEventListener('click', () => window.seenClicks.push(curtain.hidden), true);
  });
  terminal.press(`4${KEYS.enter}`);
  await terminal.sees('READY', /Attack +0\/3/);
  expect([await isAmended(page), await shown(page, 'curtain')]).toEqual([true, false]);
  expect(new Set(await page.evaluate(() => window.seenClicks))).toEqual(new Set([false]));
  terminal.press(' ');
  await terminal.sees(/data-exfiltration +exposed/);

  terminal.press(`jamend${KEYS.enter}`);
  await terminal.sees('READY', /Amend +0\/5/);
  expect(await isAmended(page)).toBe(false);
  terminal.press('x');
  await terminal.sees('READY', /Search +0\/3/, 'none yet');
  expect(await pathNow(page)).toBe('/');
});

test('--from starts in the state that the earlier scenes leave', async () => {
  const { terminal, page } = await presenting(CLINIC_TALK, ['--from', 'attack']);
  await terminal.sees(/data-exfiltration +exposed/);
  expect(await isAmended(page)).toBe(true);
});

test('back drops an off-script action that has not begun', async () => {
  const { terminal } = await presenting(steps('cue: Go', 'wait: 5 min'));
  terminal.press(' ');
  await terminal.sees('PLAYING');
  terminal.press('/simulate phish');
  await terminal.sees('▶ Simulate phishing');
  terminal.press(KEYS.enter + KEYS.left);
  await terminal.sees('READY', 'At the start of the scene');
  expect(terminal.screen()).toContain('Verdicts none yet');
});

test('back cuts a step short', async () => {
  const { terminal } = await presenting(
    'scenes:\n  - { title: A, steps: [reset] }\n  - { title: B, steps: [{ open: /secdemo }, { wait: 5 min }] }',
  );
  terminal.press(' ');
  await terminal.sees('PLAYING', /Now +Wait 300s/);
  terminal.press(KEYS.left);
  await terminal.sees('READY', /B +0\/2/);
});
