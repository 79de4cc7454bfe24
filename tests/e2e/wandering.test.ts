import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { heading, pathNow } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { html, otherServer } from '../support/http';
import { losing } from '../support/losing';
import { CHART, CLINIC_TALK, pagesTalk } from '../support/talks';
import { KEYS, presenting } from '../support/terminal';

const SEARCH = '/demo/healthcare/patient-search';

const otherSite = async () => `http://127.0.0.1:${await otherServer(html({ '/': 'News' }))}/`;

test('a show comes back from a page that the presenter wandered off to', async () => {
  const { terminal, page } = await presenting(pagesTalk('/', '/secdemo'));
  await page.goto('about:blank');
  terminal.press(' ');
  await terminal.sees('FINISHED');
  expect(await heading(page)).toBe('Attack labs');
});

test.each([
  ['another site', otherSite],
  ["a page of the browser's own", () => 'chrome://version'],
  ['another page of the portal', (page) => new URL('/secdemo', page.url()).href],
])('a scene plays on its own page, though the presenter has gone to %s', async (_, address) => {
  const { terminal, page } = await presenting(CLINIC_TALK);
  await page.goto(await address(page));
  terminal.press(' ');
  await terminal.sees(/HELD|Chart +2\/2/);
  await terminal.sees('READY', 'went back to its own');
  expect(await heading(page)).toBe('Diabetes follow-up');

  terminal.press(KEYS.left);
  await terminal.sees('READY', /Chart +0\/2/);
  expect([await pathNow(page), await page.getByLabel('Search patients').inputValue()]).toEqual([
    SEARCH,
    'Alv',
  ]);
});

test('the console says READY only once a slow page has told the show where it is', async () => {
  const site = await otherSite();
  const { terminal, page } = await presenting(
    steps(
      `open: ${SEARCH}`,
      'cue: A',
      'type: { into: Search patients, text: Alv }',
      'cue: B',
      'click: Alvarez, Maria',
    ),
  );
  await page.evaluate(() => {
    const { call } = window.demoportalAgent;
    window.demoportalAgent.call = async (method, args) => {
      if (method === 'checkpoint') await new Promise((resolve) => setTimeout(resolve, 400));
      return call(method, args);
    };
  });
  terminal.press(' ');
  await terminal.sees('READY', /Next +Cue: B/);
  await page.goto(site);
  terminal.press(' ');
  await terminal.sees(/HELD|FINISHED/);
  expect(terminal.screen()).toMatch(/FINISHED.*went back to its own/s);
});

test("a presenter's page is kept for a picture, and for good once a step has worked there", async () => {
  const { terminal, page } = await presenting(
    steps(
      'open: /secdemo',
      'cue: A',
      'screenshot: policy.png',
      'cue: B',
      'click: Search patients',
      'click: Nothing',
    ),
  );
  const search = new URL(SEARCH, page.url()).href;
  await page.goto('chrome://version');
  terminal.press(' ');
  await terminal.sees('READY', /Next +Cue: B/);
  expect(await page.evaluate(() => location.protocol)).toBe('chrome:');

  await page.goto(search);
  terminal.press(' ');
  await terminal.sees('HELD', 'Nothing');
  expect(await pathNow(page)).toBe(SEARCH);
});

test("a pause ends on the show's page, even from a page of the browser's own", async () => {
  const { terminal, page } = await presenting(CLINIC_TALK);
  terminal.press('p');
  await terminal.sees('PAUSED');
  await page.goto('chrome://version');
  terminal.press('p');
  await terminal.sees('READY');
  expect(await pathNow(page)).toBe(SEARCH);
});

test('a step that fails because an address is opened under it is played again', async () => {
  const site = await otherSite();
  const { terminal, page } = await presenting(
    steps(`open: ${CHART}`, 'cue: Go', 'attack: data-exfiltration', 'wait: 5 min'),
  );
  terminal.press(' ');
  await terminal.sees('PLAYING', /Now +Simulate/);
  page.goto(site).catch(() => undefined);
  await terminal.sees(/HELD|Another address was opened/);
  expect([terminal.screen().includes('HELD'), await pathNow(page)]).toEqual([false, CHART]);
});

test("an address that a person opens in a leak's tab is no block page", async () => {
  const site = await otherSite();
  const { terminal, page } = await presenting(
    steps(`open: ${CHART}`, 'cue: Go', 'leak: { via: paste }'),
  );
  const opening = page.context().waitForEvent('page');
  terminal.press(' ');
  const tab = await opening;
  await tab.waitForLoadState();
  // The show closes the tab as soon as that page arrives.
  tab.goto(site).catch(() => undefined);
  await terminal.sees(/FINISHED|HELD/);
  expect(terminal.screen()).toMatch(/Another address was opened.*Verdicts 1.*leak-paste +exposed/s);
});

test('an assessment goes on after a person has opened another address', async () => {
  const [space, site] = [workspace(), await otherSite()];
  const leave = (route) =>
    void route
      .request()
      .frame()
      .page()
      .goto(site)
      .catch(() => undefined);
  const { flags } = await losing(space, '**/checkout', leave, 1);
  const only = ['--only', 'formjacking,leak-paste', '--json', '--port', '0'];
  const { json } = await space.run('assess', ...only, ...flags);
  expect(json.verdicts.map(ruling)).toEqual(['exposed', 'exposed']);
});

test("a check whose block page takes the portal's tab costs the assessment no other", async () => {
  const [space, site] = [workspace(), await otherSite()];
  const divert = (route) =>
    route
      .request()
      .frame()
      .page()
      .evaluate((to) => void (location.href = to), site)
      // The page may be gone before it has answered.
      .catch(() => undefined);
  const { flags } = await losing(space, '**/checkout', divert);
  const only = ['--only', 'formjacking,csrf-attack,leak-paste', '--json', '--port', '0'];
  const { json } = await space.run('assess', ...only, ...flags);
  expect(Object.fromEntries(json.verdicts.map((each) => [each.lab, ruling(each)]))).toEqual({
    formjacking: 'inconclusive',
    'csrf-attack': 'exposed',
    'leak-paste': 'exposed',
  });
});
