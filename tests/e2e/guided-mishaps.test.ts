import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { pathNow, pressBack } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { person } from '../support/person';
import { CHART } from '../support/talks';
import { guidedShow } from '../support/terminal';

// The person at a guided browser presses F5, swipes back or opens a bookmark, in mid-step.

const SEARCH = '/demo/healthcare/patient-search';
const MOVES = [
  ['The page was reloaded', (page) => page.reload()],
  ['Back or Forward was used', (page) => page.goBack()],
  ['Another address was opened', (page) => page.goto(new URL('/', page.url()).href)],
];

test.each(MOVES)('%s: the step is played again, on its own page', async (notice, move) => {
  const { terminal, page } = await guidedShow(
    steps('open: /secdemo', `open: ${SEARCH}`, 'wait: 5 min', 'click: Search patients'),
  );
  await terminal.sees('PLAYING', /Now +Wait/);
  await move(page);
  await terminal.sees(notice, 'PLAYING');
  terminal.press(' ');
  await terminal.sees('FINISHED');
  expect(await pathNow(page)).toBe(SEARCH);
});

test("the portal's own reload, for a new language, is no mishap", async () => {
  const { terminal, page } = await guidedShow(steps('open: /secdemo', 'wait: 5 min', 'open: /'));
  await terminal.sees('PLAYING', /Now +Wait/);
  const loaded = page.waitForEvent('load');
  await page.getByRole('button', { name: 'User panel' }).click();
  await page.getByRole('button', { name: 'Deutsch' }).click();
  await loaded;
  terminal.press(' ');
  await terminal.sees('FINISHED');
  expect(await page.locator('html').getAttribute('lang')).toBe('de');
});

test.each([MOVES[0], MOVES[2]])(
  '%s: the toy tab is asked for again, and the old one is closed',
  async (_, move) => {
    const { terminal, page, context } = await guidedShow(
      steps('open: personal:chat', 'paste: Message'),
      { idle: true },
    );
    async function openWhenAsked() {
      await terminal.sees('? Open the AI chat');
      await page.getByRole('button', { name: 'Open it' }).click();
      await terminal.sees('? Paste here');
    }
    await openWhenAsked();
    const old = context.pages().at(-1);
    await move(page);
    await openWhenAsked();
    await expect.poll(() => old.isClosed()).toBe(true);
    expect(context.pages()).toHaveLength(2);
  },
);

/** Runs a command, and makes the move when a card first asks for the prize's click. Gives its JSON. */
async function spoilingTheClick(move, space, ...command) {
  let spoilt = false;
  const someone = await person({
    async interrupt(page, request) {
      if (spoilt || !request.includes('Claim your prize')) return false;
      spoilt = true;
      await move(page);
      return true;
    },
    replies: [[/\?/, 'Skip']],
  });
  const { output, ended } = space.start([...command, '--guided', '--json', '--port=0']);
  await someone.pair(() => output.stderr);
  const { json } = await ended;
  expect([spoilt, someone.asked.filter((request) => request.includes('?'))]).toEqual([true, []]);
  return json;
}

test.each(MOVES)(
  '%s: a check is run again, and nobody is asked what blocked it',
  async (_, move) => {
    const { verdicts } = await spoilingTheClick(move, workspace(), 'assess', '--only=clickjacking');
    expect(verdicts.map((verdict) => [ruling(verdict), verdict.basis])).toEqual([
      ['exposed', 'measured'],
    ]);
  },
);

test('verdicts keep their order when only some steps can be replayed', async () => {
  const labs = ['formjacking', 'csrf-attack', 'clickjacking'];
  const space = workspace({ 'talk.yaml': steps(...labs.map((lab) => `lab: ${lab}`)) });
  const { scenarios } = await spoilingTheClick(
    (page) => page.reload(),
    space,
    'rehearse',
    'talk.yaml',
  );
  expect(scenarios[0].verdicts.map(({ lab, outcome }) => [lab, outcome])).toEqual(
    labs.map((lab) => [lab, 'exposed']),
  );
});

test.each([
  ['Back', (page) => page.goBack()],
  ['its link', (page) => page.getByRole('link').click()],
])(
  'leaving a block page by %s is no mishap, so the person can say what it was',
  async (_, leave) => {
    const { terminal, page } = await guidedShow(
      steps(`open: ${CHART}`, 'leak: { via: download }'),
      {
        idle: true,
      },
    );
    const blocked = page.getByRole('button', { name: 'It was blocked' });
    await blocked.waitFor();
    await page.goto(`data:text/html,Blocked <a href="${page.url()}">Go on</a>`);
    await leave(page);
    await blocked.click();
    await terminal.sees('FINISHED', /download +blocked by browser +confirmed/);
    expect(terminal.raw()).not.toContain('went back to the start');
  },
);

test('an address is noticed after a download, and one that a page goes to is no mishap', async () => {
  const { terminal, page } = await guidedShow(
    steps(`open: ${CHART}`, 'wait: 5 min', 'cue: Go', 'wait: 4 min'),
  );
  await terminal.sees('PLAYING', /Now +Wait 300s/);
  const greeted = page
    .waitForEvent('websocket', (socket) => socket.url().endsWith('/api/stage'))
    .then((socket) => socket.waitForEvent('framesent'));
  await page.evaluate(() => void setTimeout(() => location.assign('?anew')));
  await greeted;
  terminal.press(' ');
  await terminal.sees('PLAYING', /Now +Wait 240s/);
  await Promise.all([page.waitForEvent('download'), page.locator('[data-record=export]').click()]);
  expect(terminal.raw()).not.toContain('Another address');
  await page.goto(new URL('/', page.url()).href);
  await terminal.sees('Another address was opened');
});

test('a show waits for a tab whose page the browser has kept, and takes a reply meanwhile', async () => {
  const { terminal, page, context } = await guidedShow(
    steps(`open: ${CHART}`, 'leak: { via: download }', 'open: /secdemo'),
    { idle: true, caching: true },
  );
  const tab = await context.newCDPSession(page);
  await terminal.sees('? Click');
  await tab.send('Page.navigate', { url: 'data:text/html,Blocked' });
  await terminal.sees('The paired tab has left the portal');
  terminal.press('n');
  await terminal.sees('confirmed', 'The paired tab has left the portal');
  await pressBack(tab);
  await terminal.sees('FINISHED', /download +blocked by browser +confirmed/);
  expect(terminal.screen()).not.toContain('has left');
});

test.each([
  ['once, runs the check again', 1, 'exposed, measured'],
  ['each time, asks what that page said', 2, 'blocked by browser, confirmed'],
])(
  'an assessment waits for a tab that is taken elsewhere and, if that is %s',
  async (_, times, told) => {
    let left = 0;
    const someone = await person({
      async interrupt(page, request) {
        if (!request.includes('Claim your prize') || left === times) return false;
        left += 1;
        await page.goto('data:text/html,Blocked');
        await expect.poll(() => output.stderr).toContain('has left the portal. Go Back');
        await page.goBack();
        return true;
      },
      replies: [[/left this page again during “Clickjacking”/, 'It was blocked']],
    });
    const only = '--only=clickjacking,csrf-attack';
    const { output, ended } = workspace().start(['assess', only, '--guided', '--json', '--port=0']);
    await someone.pair(() => output.stderr);
    const { status, json } = await ended;
    expect([status, left, json.verdicts.map((each) => `${ruling(each)}, ${each.basis}`)]).toEqual([
      0,
      times,
      [told, 'exposed, measured'],
    ]);
  },
);

test('Ctrl+C, while the tab is waited for, still gives the verdicts so far', async () => {
  const someone = await person({
    async interrupt(_, request) {
      if (request.startsWith('Paste')) await someone.page.close();
      return request.startsWith('Paste');
    },
  });
  const only = '--only=formjacking,leak-paste';
  const { child, output, ended } = workspace().start([
    'assess',
    only,
    '--guided',
    '--json',
    '--port=0',
  ]);
  await someone.pair(() => output.stderr);
  await expect.poll(() => output.stderr).toContain('press Ctrl+C');
  child.kill('SIGINT');
  const { status, json } = await ended;
  expect([status, json.verdicts.map(ruling)]).toEqual([130, ['exposed']]);
});

test('nobody is asked about a modelled lab that takes the tab each time, so it stays out of the score', async () => {
  const someone = await person({ replies: [[/\?/, 'It was blocked']] });
  let left = 0;
  await someone.context.route('**/model', async () => {
    left += 1;
    await someone.page.goto('data:text/html,Blocked');
    await someone.page.goBack({ waitUntil: 'commit' });
  });
  const only = '--only=zero-day';
  const { output, ended } = workspace().start(['assess', only, '--guided', '--json', '--port=0']);
  await someone.pair(() => output.stderr);
  const { json } = await ended;
  expect([left, someone.asked, json.verdicts.map(ruling), json.score.counted]).toEqual([
    2,
    [],
    ['inconclusive'],
    0,
  ]);
});

test("the page's own assessment outlasts a block page that takes a while to read", async () => {
  const readFor6s = 'data:text/html,Blocked<script>setTimeout(() => history.back(), 6000)</script>';
  let left = 0;
  const [{ url }, { page }] = await Promise.all([
    workspace().serve(),
    person({
      async interrupt(tab, request) {
        if (!request.includes('Claim your prize') || left > 0) return false;
        left += 1;
        await tab.goto(readFor6s);
        return true;
      },
    }),
  ]);
  await page.goto(`${url}/secdemo/assessment?only=clickjacking,csrf-attack`);
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByText('Stopped 0 of 2').waitFor();
  expect(left).toBe(1);
});

test('a paired browser that will not load the portal is named as the cause', async () => {
  const someone = await person();
  const space = workspace({ 'talk.yaml': steps('open: /') });
  // An answer with no content leaves a tab on the page that it has.
  await someone.context.route(
    (url) => url.searchParams.has('key'),
    (route) => route.fulfill({ status: 204 }),
  );
  const { output, ended } = space.start(['rehearse', 'talk.yaml', '--guided', '--port=0']);
  await someone.pair(() => output.stderr);
  const { status, stderr } = await ended;
  expect([status, stderr]).toEqual([3, expect.stringContaining('did not load the portal.')]);
});
