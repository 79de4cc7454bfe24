import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { ruling } from '../../src/core/verdict';
import { heading } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { POLICIES, extension, referenceExtension, swallows } from '../support/extensions';
import { send } from '../support/http';
import { PAIRING_LINK, person, rehearseGuided } from '../support/person';
import { CHART, CLINIC_TALK, pagesTalk } from '../support/talks';
import { KEYS, guidedShow, inTerminal } from '../support/terminal';

const told = ({ json }) =>
  json.scenarios[0].verdicts.map((verdict) => `${ruling(verdict)}, ${verdict.basis}`);
const unpassed = ({ json }) => json.scenarios[0].steps.filter(({ status }) => status !== 'passed');
const leaks = (...ways) => steps(`open: ${CHART}`, ...ways.map((way) => `leak: { via: ${way} }`));

test('the tour passes, with a person asked only for what a script cannot do', async () => {
  const result = await rehearseGuided(workspace(), ['tour', '--guided', '--as', 'plain']);
  expect([result.status, unpassed(result)]).toEqual([0, []]);
  expect(result.asked).toEqual([
    'Click Copy.',
    expect.stringMatching(/^Paste/),
    expect.stringContaining('Claim your prize'),
  ]);
  expect(told(result).filter((verdict) => verdict.includes('confirmed'))).toEqual([]);
});

test('the tour passes in a protected browser, on the word of the person at it', async () => {
  const space = workspace();
  const replies = [[/^Paste|blocked it\?/, 'It was blocked']];
  const result = await rehearseGuided(space, ['tour', '--guided'], {
    extensions: [referenceExtension(space)],
    replies,
  });
  expect([result.status, unpassed(result)]).toEqual([0, []]);
  expect(told(result)[0]).toBe('blocked by browser, confirmed');
});

test('every way to leak, measured where a server can see it', async () => {
  const replies = [
    [/save the file\?/, 'It went through'],
    [/printed\?/, 'It was blocked'],
    [/screenshot/, 'Skip'],
  ];
  const space = workspace({
    'a.yaml': leaks('upload', 'password', 'download', 'print', 'screenshot'),
  });
  const result = await rehearseGuided(space, ['a.yaml', '--guided'], { replies });
  expect(told(result)).toEqual([
    'exposed, measured',
    'exposed, measured',
    'exposed, confirmed',
    'blocked by browser, confirmed',
    'inconclusive, confirmed',
  ]);
  expect(unpassed(result)).toMatchObject([{ line: 7, status: 'skipped' }]);
});

test.each([
  ['redirects the site to a block page', /no longer answers/, 'confirmed'],
  ['puts up a block page on the paste', /other tab: Paste/, 'confirmed'],
  ['redirects the data to a block page', /nothing is asked/, 'measured'],
])(
  'under an extension that %s, the show goes on from the portal tab',
  async (name, question, basis) => {
    const space = workspace({
      'a.yaml': `${leaks('paste')}  - open: /secdemo\n  - expect: { text: Formjacking }`,
    });
    const result = await rehearseGuided(space, ['a.yaml', '--guided'], {
      extensions: [extension(space, POLICIES[name])],
      replies: [[question, 'It was blocked']],
    });
    expect([unpassed(result), told(result)]).toEqual([[], [`blocked by browser, ${basis}`]]);
  },
);

test('a browser that refuses to share or open a tab is said to have, and the person replies', async () => {
  const space = workspace({ 'a.yaml': steps('open: /', 'screenshot: home', 'lab: csrf-attack') });
  const script = `window.open = () => null;
    navigator.mediaDevices.getDisplayMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));`;
  const result = await rehearseGuided(space, ['a.yaml', '--guided'], {
    script,
    replies: [[/did not/, 'It was blocked']],
  });
  expect(told(result)).toEqual(Array(2).fill('blocked by browser, confirmed'));
  expect(result.asked.filter((text) => text.includes('did not'))).toEqual([
    'The browser did not share the tab. Try again, or say what happened.',
    'The browser did not open it. Try again, or say what happened.',
  ]);
});

test("the replies lie clear of a lab's window that shows a block page", async () => {
  const condition = { requestDomains: ['outsider.localhost'], resourceTypes: ['main_frame'] };
  const { page, terminal } = await guidedShow(steps('lab: csrf-attack'), {
    extensions: [extension(workspace(), { rules: [{ condition, action: { type: 'block' } }] })],
  });
  await terminal.sees('Did the attack go through');
  const replies = page.locator('.card:has-text("Did the attack go through") menu');
  const [menu, place] = [
    await replies.boundingBox(),
    await page.locator('[data-tab-place]').boundingBox(),
  ];
  expect(menu.y + menu.height).toBeLessThan(place.y);
});

test('a copy that is said to have gone through exposes nothing by itself', async () => {
  const space = workspace({ 'a.yaml': leaks('paste') });
  const replies = [
    [/saw no copy/, 'It went through'],
    [/^Paste/, 'It was blocked'],
  ];
  const result = await rehearseGuided(space, ['a.yaml', '--guided'], {
    extensions: [
      extension(space, { script: swallows('copy') + swallows('paste'), hosts: '*.localhost' }),
    ],
    replies,
  });
  expect([told(result), result.asked.at(-1)]).toEqual([
    ['blocked by browser, confirmed'],
    expect.stringMatching(/^Paste/),
  ]);
});

test('a pairing link works once, and a wrong link or secret never', async () => {
  const { output } = workspace({ 'a.yaml': steps('open: /') }).start([
    'present',
    'a.yaml',
    '--guided',
    '--port',
    '0',
  ]);
  await expect.poll(() => output.stderr).toMatch(PAIRING_LINK);
  const [link] = PAIRING_LINK.exec(output.stderr);
  const { port } = new URL(link);

  expect((await send(`${link}x`)).status).toBe(403);
  expect((await send(link, { headers: { 'sec-purpose': 'prefetch' } })).status).toBe(503);
  for (const message of [
    { type: 'hello', secret: link.split('/').at(-1), load: '', browser: '' },
    { type: 'clicker', key: 'next' },
    7,
  ]) {
    const client = new WebSocket(`ws://127.0.0.1:${port}/api/stage`);
    await once(client, 'open');
    client.send(JSON.stringify(message));
    expect((await once(client, 'close'))[0]).toBe(4403);
  }
  expect((await send(link)).status).toBe(302);
  expect(await send(link)).toMatchObject({
    status: 403,
    text: expect.stringContaining('already been used'),
  });
});

test('it survives a reload and a dropped connection, goes back, hears the clicker, and leaves no trace', async () => {
  const someone = await person();
  await someone.page.addInitScript(() => {
    const { prototype } = window.WebSocket;
    const original = Reflect.get(prototype, 'send');
    prototype.send = function (message) {
      // Once, the connection drops after a click was made and before its answer is sent.
      if (window.dropAfterClick === 'clicked' && this.url.endsWith('/stage')) {
        window.dropAfterClick = 'dropped';
        return this.close();
      }
      return original.call(this, message);
    };
    window.clicks = 0;
    addEventListener('click', () => {
      window.clicks += 1;
      if (window.dropAfterClick === true) window.dropAfterClick = 'clicked';
    });
  });
  const { page } = someone;
  const terminal = inTerminal(workspace({ 'talk.yaml': CLINIC_TALK }), [
    'present',
    'talk.yaml',
    '--guided',
    '--port',
    '0',
  ]);
  await someone.pair(terminal.raw);
  await terminal.sees('READY', /Search +3\/3/);

  await page.reload();
  await page.evaluate(() => (window.dropAfterClick = true));
  terminal.press(' ');
  await terminal.sees('READY', /Chart +2\/2/);
  expect(await page.evaluate(() => [window.dropAfterClick, window.clicks])).toEqual(['dropped', 2]);

  await page.keyboard.press('PageDown');
  await terminal.sees(/Now +Type/);
  await page.reload();
  await terminal.sees('READY', /Amend +5\/5/);
  expect(await page.locator('article p').last().innerText()).toBe('Zebra');
  terminal.press(KEYS.left);
  await terminal.sees('READY', /Amend +0\/5/);
  expect(await page.locator('main').innerText()).not.toContain('Zebra');

  terminal.press('q');
  await terminal.ended;
  expect(
    await page.evaluate(() => [
      document.querySelector('demoportal-overlay'),
      sessionStorage.demoportal_stage,
    ]),
  ).toEqual([null, undefined]);
});

test('when the paired tab is closed, a new link brings the show back', async () => {
  const { terminal, link, page, context, pair } = await guidedShow(pagesTalk('/secdemo', '/'));
  await terminal.sees('READY');
  const tab = await context.newPage();
  await page.close();
  await terminal.sees(PAIRING_LINK);
  expect(await pair(terminal.screen, tab)).not.toBe(link);
  await terminal.sees('READY');
  expect([await heading(tab), await tab.title()]).toEqual([
    'Attack labs',
    expect.stringContaining('Acme'),
  ]);
});

test('a request waits through a reload of its tab, and the console can reply to it', async () => {
  const { terminal, page, context } = await guidedShow(
    steps('open: personal:chat', 'paste: Message'),
    { idle: true },
  );
  await terminal.sees('? Open the AI chat');
  await page.getByRole('button', { name: 'Open it' }).click();
  await terminal.sees('? Paste here');
  const chat = context.pages().at(-1);
  await chat.reload();
  for (const tab of [page, chat])
    await tab.getByRole('button', { name: 'It was blocked' }).waitFor();
  terminal.press('n');
  await terminal.sees('FINISHED', /paste +blocked by browser +confirmed/);
  await chat.getByRole('button', { name: 'It was blocked' }).waitFor({ state: 'detached' });
});
