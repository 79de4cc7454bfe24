import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { heading } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { losing } from '../support/losing';
import { guidedShow, presenting } from '../support/terminal';

const REPLAYED = 'A request was cut off, so the show went back';
const CLINIC = '**/assets/healthcare-*.js';
const OPEN_CLINIC = 'open: /demo/healthcare/dashboard';
const ASSESSMENT = '**/assets/assessment-page-*.js';
const MARKER = '**/collect';

/** Of the errors that a change of network gives, this is the one that a test can ask for. */
const disconnect = (route) => route.abort('internetdisconnected');
const reset = (route) => route.abort('connectionreset');

/** As in a browser that keeps a failed load for as long as the page lives. */
async function loseClinic(page) {
  let isLoadedAnew = false;
  page.on('request', (request) => (isLoadedAnew ||= request.isNavigationRequest()));
  await page.route(CLINIC, (route) => (isLoadedAnew ? route.continue() : reset(route)));
}

const SHOWS = [
  ['an automated', (scenario) => presenting(scenario, ['--customer', 'Acme'])],
  ['a guided', guidedShow],
];

test.each(SHOWS)(
  'on %s stage, code that was lost ahead of its cue is there on it',
  async (_name, start) => {
    // A show loads the pages of five scenes ahead, so it asks for the clinic in its second.
    const scenes = [...Array(5).fill('caption: Soon'), OPEN_CLINIC].map(
      (step, index) => `  - { title: Scene ${index}, steps: [${step}] }`,
    );
    const { terminal, page } = await start(['title: Talk', 'scenes:', ...scenes].join('\n'));
    await terminal.sees('READY');
    await loseClinic(page);
    terminal.press(' ');
    await page.waitForEvent('requestfailed');
    terminal.press('    ');
    await terminal.sees(/FINISHED|HELD/);
    expect([await heading(page), await page.title()]).toEqual([
      'Clinic Today',
      expect.stringContaining('Acme'),
    ]);
  },
);

test.each(SHOWS)('on %s stage, a click whose page is lost is made again', async (_name, start) => {
  const { terminal, page } = await start(
    steps(
      'open: /',
      'cue: Go',
      'click: { role: button, name: Launch Demo, within: Healthcare }',
      'wait: { text: Clinic Today }',
    ),
  );
  await terminal.sees('READY');
  await loseClinic(page);
  terminal.press(' ');
  await terminal.sees(/FINISHED|HELD/);
  expect([terminal.screen(), await heading(page)]).toEqual([
    expect.stringContaining(REPLAYED),
    'Clinic Today',
  ]);
});

test('code that never arrives fails its step, and is named', async () => {
  const space = workspace();
  const { flags } = await losing(space, CLINIC, reset);
  const { errors } = await space.rehearse(steps(OPEN_CLINIC), ...flags);
  expect(errors).toEqual([expect.stringContaining('/assets/healthcare-')]);
});

const rehearse = (space, flags) => space.rehearse(steps('lab: formjacking'), ...flags);
const assess = async (space, flags) =>
  (await space.run('assess', '--only', 'formjacking', '--json', '--port', '0', ...flags)).json;

const FATES = [
  ['once', 1, 'exposed', /arrived at outsider/],
  ['each time', undefined, 'inconclusive', /network changed.*ERR_INTERNET_DISCONNECTED/],
];

test.each(FATES)(
  'a marker that the network cuts off %s does not pass for protection, in a show or an assessment',
  async (_name, times, outcome, evidence) => {
    for (const command of [rehearse, assess]) {
      const space = workspace();
      const { flags, lost } = await losing(space, MARKER, disconnect, times);
      const { verdicts } = await command(space, flags);
      expect([verdicts.map(ruling), verdicts[0].evidence, lost()]).toEqual([
        [outcome],
        expect.stringMatching(evidence),
        times ?? 4,
      ]);
    }
  },
);

test('an assessment whose own page is lost loads it again', async () => {
  const space = workspace();
  const { flags, lost } = await losing(space, ASSESSMENT, reset, 1);
  const { verdicts } = await assess(space, flags);
  expect([verdicts.map(ruling), lost()]).toEqual([['exposed'], 1]);
});

test('an assessment runs a check again that a reload has cut off', async () => {
  const space = workspace();
  const reload = (route) => void route.request().frame().page().reload();
  const { flags, lost } = await losing(space, ASSESSMENT, reload, 1);
  const { verdicts } = await assess(space, flags);
  expect([verdicts.map(ruling), lost()]).toEqual([['exposed'], 1]);
});

test('a show starts although its first page is cut off', async () => {
  const space = workspace();
  const { flags, lost } = await losing(space, /\/\?key=|_agent\.js/, disconnect, 2);
  const { errors } = await space.rehearse(steps(OPEN_CLINIC), ...flags);
  expect([errors, lost()]).toEqual([[], 2]);
});
