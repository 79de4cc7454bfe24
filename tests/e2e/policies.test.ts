import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { quietProfile } from '../../src/stage/quiet-profile';
import { browserWith, keptProfile, runningBrowser } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { extension, swallows, toBlockPage } from '../support/extensions';
import { closedPort, otherServer } from '../support/http';
import { rehearseGuided } from '../support/person';
import { CHART } from '../support/talks';
import { presenting } from '../support/terminal';

/** A policy sets a preference. A policy file would hold for the whole machine, so these go in a profile. */
function profileWith(space, preferences = {}, localState = {}) {
  const profile = quietProfile(space.at('profile'));
  const file = `${profile}/Default/Preferences`;
  const own = JSON.parse(readFileSync(file, 'utf8'));
  const download = { ...own.download, ...preferences.download };
  writeFileSync(file, JSON.stringify({ ...own, ...preferences, download }));
  writeFileSync(`${profile}/Local State`, JSON.stringify(localState));
  return profile;
}

const DOWNLOADS = steps(
  `open: ${CHART}`,
  'leak: { via: download }',
  'lab: drive-by-demo',
  'lab: gateway-evasion',
);
const NO_DOWNLOADS = { download_restrictions: 3 };
const blocking = (...hosts) => ({ policy: { url_blocklist: hosts } });

test.each([
  ['no policy', {}, 'exposed', 'The browser saved'],
  ['DownloadRestrictions', NO_DOWNLOADS, 'blocked by browser', 'stopped the download'],
  [
    'PromptForDownloadLocation',
    { download: { prompt_for_download: true } },
    'inconclusive',
    'asks where to save',
  ],
  [
    'DownloadRestrictions with the settings hidden',
    { ...NO_DOWNLOADS, ...blocking('chrome://*') },
    'inconclusive',
    'either by a policy or by a Save dialog',
  ],
])('the browser itself decides a download: %s', async (_name, preferences, outcome, evidence) => {
  const space = workspace();
  const flags = keptProfile(space, profileWith(space, preferences));
  const { verdicts, errors } = await space.rehearse(DOWNLOADS, ...flags);
  expect(errors).toEqual([]);
  expect(verdicts.map((verdict) => [ruling(verdict), verdict.evidence])).toEqual(
    Array(3).fill([outcome, expect.stringContaining(evidence)]),
  );
  expect(readdirSync(space.at('profile/Downloads'))).toEqual([]);
});

test('a download that no step takes keeps its name, and a later step does not take it', async () => {
  const space = workspace();
  const { errors } = await space.rehearse(
    steps(
      `open: ${CHART}`,
      'click: Export CSV',
      'lab: drive-by-demo',
      `open: ${CHART}`,
      'download: Export CSV',
    ),
    ...keptProfile(space, profileWith(space)),
  );
  expect(errors).toEqual([]);
  for (const folder of ['profile/Downloads', 'downloads'])
    expect(readdirSync(space.at(folder))).toEqual(['patient-10482913.csv']);
});

const FILTERED = ['outsider.localhost', 'personal.localhost'];
const listing = (space) => profileWith(space, blocking(...FILTERED));
const redirecting = (space, action, requestDomains = FILTERED) => [
  '--extension',
  extension(space, {
    rules: [{ condition: { requestDomains, resourceTypes: ['main_frame', 'sub_frame'] }, action }],
  }),
];

test.each([
  ['URLBlocklist', (space) => keptProfile(space, listing(space)), 'ERR_BLOCKED_BY_ADMINISTRATOR'],
  [
    'URLBlocklist in an attached browser',
    async (space) => ['--attach', String((await runningBrowser(listing(space))).port)],
    'ERR_BLOCKED_BY_ADMINISTRATOR',
  ],
  ["an extension's block page", (space) => redirecting(space, toBlockPage), '/block.html'],
  [
    'a block page on the web',
    async (space) => {
      const port = await otherServer((_request, response) => response.end('Blocked'));
      const url = `http://127.0.0.1:${port}/blocked`;
      return redirecting(space, { type: 'redirect', redirect: { url } });
    },
    'its own page, http://127.0.0.1',
  ],
])('%s blocks the attacks that need a page from the host', async (_name, flagsFor, evidence) => {
  const space = workspace();
  const { verdicts, errors } = await space.rehearse(
    steps(
      // A frame inside a frame, a redirect, a lab's own window, and a tab.
      'lab: api-abuse',
      'lab: oauth-token-leak',
      'lab: csrf-attack',
      `open: ${CHART}`,
      'leak: { via: paste }',
      // A page's own requests still get through.
      'lab: formjacking',
    ),
    ...(await flagsFor(space)),
  );
  expect(errors).toEqual([]);
  expect(verdicts.map((verdict) => [ruling(verdict), verdict.evidence])).toEqual([
    ...Array(4).fill(['blocked by browser', expect.stringContaining(evidence)]),
    ['exposed', expect.any(String)],
  ]);
});

test("a block page in place of the victim's site is no protection", async () => {
  const space = workspace();
  const flags = redirecting(space, toBlockPage, ['victim.localhost']);
  const { verdicts } = await space.rehearse(steps('lab: formjacking'), ...flags);
  expect(verdicts).toMatchObject([
    { outcome: 'inconclusive', evidence: expect.stringContaining('in place of victim.localhost') },
  ]);
});

test('the show goes on when an extension cancels a download, steers a window away and closes a tab', async () => {
  const space = workspace();
  const worker = `chrome.downloads.onDeterminingFilename.addListener(({ id }) => void chrome.downloads.cancel(id));
    chrome.runtime.onMessage.addListener((host, { tab }) => {
      if (host === 'personal.localhost') chrome.tabs.remove(tab.id);
      else chrome.tabs.update(tab.id, { url: 'block.html' });
    });`;
  // The page is stopped first, so that it cannot outrun the worker.
  const script = `if (/^(personal|outsider)/.test(location.hostname)) {
    stop();
    chrome.runtime.sendMessage(location.hostname);
  }`;
  const { verdicts, errors } = await space.rehearse(
    steps('lab: csrf-attack', `open: ${CHART}`, 'leak: { via: download }', 'leak: { via: paste }'),
    '--extension',
    extension(space, { worker, script, hosts: '*.localhost' }),
  );
  expect([errors, verdicts.map(ruling)]).toEqual([
    [],
    ['blocked by browser', 'blocked by browser', 'inconclusive'],
  ]);
});

test('the presenter is asked when a notice is laid over the personal site', async () => {
  const script = `addEventListener('DOMContentLoaded', () => document.body.insertAdjacentHTML(
    'beforeend', '<div style="position: fixed; inset: 0; z-index: 99">Not allowed</div>'));`;
  const { terminal } = await presenting(
    steps('cue: Go', `open: ${CHART}`, 'leak: { via: paste }'),
    ['--extension', extension(workspace(), { script })],
  );
  terminal.press(' ');
  await terminal.sees('Did the data go through');
  terminal.press('n');
  await terminal.sees('FINISHED', /leak-paste +blocked by browser +confirmed/);
});

const DENIED = '<!doctype html><title>Gateway: access denied</title>No';

test.each([
  [
    'has its own page',
    (_request, response) => response.end(DENIED),
    /"Gateway: access denied" at http/,
  ],
  ['is down', undefined, /ERR_PROXY_CONNECTION_FAILED[^]*ProxyBypassList/],
])("a proxy that takes the portal's requests and %s is named", async (_name, answer, words) => {
  const space = workspace();
  const port = answer ? await otherServer(answer) : await closedPort();
  const browser = browserWith(
    space,
    `--proxy-server=127.0.0.1:${port}`,
    '--proxy-bypass-list=<-loopback>',
  );
  const { status, stderr } = await space.run(
    'rehearse',
    'tour',
    '--port',
    '0',
    '--browser',
    browser,
  );
  expect([status, stderr]).toEqual([3, expect.stringMatching(words)]);
});

test('a guided show plays, branded, in a browser that keeps no site data', async () => {
  const space = workspace({ 'a.yaml': steps('expect: { text: Acme }', 'lab: formjacking') });
  const profile = profileWith(space, {
    profile: { default_content_setting_values: { cookies: 2 } },
  });
  const { status, json } = await rehearseGuided(
    space,
    ['a.yaml', '--guided', '--customer', 'Acme'],
    { profile },
  );
  expect([status, json.scenarios[0].verdicts.map(ruling)]).toEqual([0, ['exposed']]);
});

test.each([
  ['URLAllowlist', blocking('*'), {}],
  [
    'JavaScriptAllowedForUrls',
    { profile: { default_content_setting_values: { javascript: 2 } } },
    {},
  ],
  ['DeveloperToolsAvailability', { devtools: { availability: 2 } }, {}],
  ['HeadlessMode', {}, { headless: { mode: 2 } }],
  ['RemoteDebuggingAllowed', {}, { devtools: { remote_debugging: { allowed: false } } }],
])(
  'a browser that cannot be the stage names %s, and a way out',
  async (policy, preferences, localState) => {
    const space = workspace();
    const flags = keptProfile(space, profileWith(space, preferences, localState));
    const { status, stderr } = await space.run('rehearse', 'tour', '--port', '0', ...flags);
    expect([status, stderr]).toEqual([3, expect.stringContaining(policy)]);
    expect(stderr).toMatch(/--guided|--browser/);
  },
);

test("typing replaces a field's text under a policy against selecting", async () => {
  const space = workspace();
  const policy = extension(space, { script: swallows('selectstart'), hosts: 'localhost' });
  const scenario = steps(
    'open: /demo/finance/orders',
    "type: { into: Quantity, text: '500' }",
    'click: Send order',
    "expect: { text: 'filled: Buy 500 ' }",
  );
  expect((await space.rehearse(scenario, '--extension', policy)).errors).toEqual([]);
});

test('a policy that cancels every drag has blocked the drag lab', async () => {
  const space = workspace();
  const script = "addEventListener('dragstart', (event) => event.preventDefault());";
  const policy = extension(space, { script, hosts: '*.localhost', frames: true });
  const { verdicts } = await space.rehearse(
    steps('lab: drag-drop-leak-demo'),
    '--extension',
    policy,
  );
  expect(verdicts).toMatchObject([
    { outcome: 'blocked', by: 'browser', evidence: expect.stringContaining('cancelled the drag') },
  ]);
});

test("a policy that swallows a lab's copy is named as the likely cause, and is not scored", async () => {
  const space = workspace();
  const policy = extension(space, { script: swallows('copy'), hosts: '*.localhost', frames: true });
  const { verdicts } = await space.rehearse(steps('lab: pastejacking'), '--extension', policy);
  expect(verdicts).toMatchObject([
    {
      outcome: 'inconclusive',
      evidence: expect.stringContaining('a policy may have stopped: Select the command'),
    },
  ]);
});
