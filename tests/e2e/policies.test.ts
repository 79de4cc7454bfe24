import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { quietProfile } from '../../src/stage/quiet-profile';
import { keptProfile, runningBrowser } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { CHART } from '../support/talks';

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

test.each([
  ['started', keptProfile],
  [
    'attached',
    async (_space, profile) => ['--attach', String((await runningBrowser(profile)).port)],
  ],
])('URLBlocklist counts as a block in a browser that is %s', async (_how, flagsFor) => {
  const space = workspace();
  const profile = profileWith(space, blocking('outsider.localhost', 'personal.localhost'));
  const { verdicts, errors } = await space.rehearse(
    steps(
      // A frame inside a frame, a redirect, a lab's own window, and a tab.
      'lab: api-abuse',
      'lab: oauth-token-leak',
      'lab: csrf-attack',
      `open: ${CHART}`,
      'leak: { via: paste }',
      // The policy does not stop a page's own requests.
      'lab: formjacking',
    ),
    ...(await flagsFor(space, profile)),
  );
  expect(errors).toEqual([]);
  expect(verdicts.map(ruling)).toEqual([...Array(4).fill('blocked by browser'), 'exposed']);
  expect(verdicts[1].evidence).toContain('outsider.localhost (ERR_BLOCKED_BY_ADMINISTRATOR)');
});

test.each([
  ['URLAllowlist', blocking('*'), {}],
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
