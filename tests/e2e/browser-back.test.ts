import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { quietProfile } from '../../src/stage/quiet-profile';
import { cachingBrowser, pathNow, pressBack, runningBrowser } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { html, otherServer } from '../support/http';
import { losing } from '../support/losing';
import { inTerminal, presenting } from '../support/terminal';

const SEARCH = '/demo/healthcare/patient-search';

test('a step that a swipe back cuts off is played again, on its own page', async () => {
  const { terminal, page } = await presenting(
    steps('open: /secdemo', `open: ${SEARCH}`, 'cue: Go', 'wait: 5 min', 'click: Search patients'),
  );
  terminal.press(' ');
  await terminal.sees('PLAYING', /Now +Wait/);
  await page.goBack();
  await terminal.sees('Back or Forward was used', 'PLAYING');
  terminal.press(' ');
  await terminal.sees(/FINISHED|HELD/);
  expect([terminal.screen(), await pathNow(page)]).toEqual([
    expect.stringContaining('FINISHED'),
    SEARCH,
  ]);
});

test("the show goes on from a page that an attached browser's back-forward cache has kept", async () => {
  const space = workspace({
    'talk.yaml': steps(`open: ${SEARCH}`, 'wait: 5 min', 'click: Search patients'),
  });
  const { browser, port } = await runningBrowser(
    quietProfile(space.at('own')),
    cachingBrowser(space),
  );
  const opening = browser.contexts()[0].waitForEvent('page');
  const terminal = inTerminal(space, [
    'present',
    'talk.yaml',
    '--port=0',
    `--attach=http://127.0.0.1:${port}`,
  ]);
  const page = await opening;
  const tab = await page.context().newCDPSession(page);
  await terminal.sees(/Now +Wait/);
  terminal.press('p');
  await terminal.sees('PAUSED');
  await page.goto('data:text/html,Elsewhere');
  const back = page.waitForEvent('framenavigated');
  await pressBack(tab);
  await back;
  terminal.press('p');
  await terminal.sees(/FINISHED|HELD/);
  expect(terminal.screen()).toContain('FINISHED');
});

test('Back never leads from the portal to the empty page that the tab began with', async () => {
  const { page } = await presenting(steps('open: /secdemo', 'cue: Go'));
  const tab = await page.context().newCDPSession(page);
  const { entries } = await tab.send('Page.getNavigationHistory');
  expect(entries.map(({ url }) => new URL(url).pathname)).toEqual(['/', '/secdemo']);
});

test('an assessment runs a check again that a swipe back has cut off', async () => {
  const space = workspace();
  const swipe = (route) => void route.request().frame().page().goBack();
  const { flags, lost } = await losing(space, '**/collect', swipe, 1);
  const only = ['--only', 'formjacking', '--json', '--port', '0'];
  const { json } = await space.run('assess', ...only, ...flags);
  expect([json.verdicts.map(ruling), lost()]).toEqual([['exposed'], 1]);
});

test("an outside page's own Back button is no reason to play its click again", async () => {
  const requests = [];
  const pages = html({
    '/': 'First <a href="/next">Onward</a>',
    '/next': `<button onclick="fetch('/left', { keepalive: true }), history.back()">Return</button>`,
  });
  const port = await otherServer((request, response) => {
    requests.push(request.url);
    pages(request, response);
  });
  const origin = `http://127.0.0.1:${port}`;
  const { errors } = await workspace().rehearse(
    steps(`open: ${origin}/`, 'click: Onward', 'click: Return', 'wait: { text: First }'),
    '--allow-origin',
    origin,
  );
  expect([errors, requests.filter((url) => url === '/left')]).toEqual([[], ['/left']]);
});
