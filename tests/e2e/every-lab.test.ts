import { expect, onTestFinished, test } from 'vitest';
import { LABS } from '../../src/catalog/labs';
import { Hosts } from '../../src/server/hosts';
import { CUT_OFF } from '../../src/stage/browser-flags';
import { openBrowser } from '../../src/stage/launch';
import { quietProfile } from '../../src/stage/quiet-profile';
import { browserWith, connectTo } from '../support/browser';
import { workspace } from '../support/cli';
import { extension } from '../support/extensions';
import { BUILT_IN, assessLabs, forEachLab, inPlainChromium } from '../support/labs';
import { HAS_NAMESPACES } from '../support/networks';

const WITH_FIX = LABS.filter(({ defence }) => defence);

function blocksOutsiders(space) {
  const requestDomains = ['outsider.localhost', 'outsider.lab.localhost'];
  const rules = [{}, { resourceTypes: ['main_frame'] }].map((types) => ({
    action: { type: 'block' },
    condition: { requestDomains, ...types },
  }));
  return ['--extension', extension(space, { rules })];
}

test('plain Chromium lets every attack through, but for those that it stops by itself', async () => {
  const { rulings, verdicts } = await assessLabs(workspace());
  expect(rulings).toEqual(forEachLab(inPlainChromium));
  expect(rulings).toMatchObject({
    'mixed-content': 'blocked by browser',
    ...(HAS_NAMESPACES && { 'webrtc-leak': 'blocked by browser' }),
  });
  const having = (test) =>
    verdicts
      .filter(test)
      .map(({ lab }) => lab)
      .sort();
  expect(having(({ basis }) => basis !== 'measured')).toEqual([
    'spectre-demo',
    'supply-chain-attack',
    'zero-day',
    'zero-day-simulator',
  ]);
  expect(having(({ staged, evidence }) => staged && evidence.includes('headless'))).toEqual([
    'clipboard-abuse',
    'device-motion',
    'geolocation-abuse',
    'notification-abuse',
  ]);
});

test("each site's own fix stops its attack", async () => {
  const { rulings, score } = await assessLabs(workspace(), ['--defence'], WITH_FIX);
  expect([rulings, score.counted]).toEqual([forEachLab(() => 'blocked by defence', WITH_FIX), 0]);
});

test('an extension that blocks the outsiders flips the labs that need one, and no other', async () => {
  const space = workspace();
  const { rulings } = await assessLabs(space, blocksOutsiders(space));
  expect(rulings).toEqual(
    forEachLab((lab) =>
      lab.outsider && !BUILT_IN.includes(lab.id) ? 'blocked by browser' : inPlainChromium(lab),
    ),
  );
});

test.each([
  ['outsider.*', 'off', () => []],
  ['outsider.*', 'on', () => ['--defence']],
  ['control.*', 'on', (space) => ['--defence', ...blocksOutsiders(space)]],
])(
  'nothing is blocked when %s does not resolve, with the fixes %s',
  async (names, _fixes, flags) => {
    const space = workspace();
    const browser = browserWith(space, `--host-resolver-rules=MAP ${names} ~NOTFOUND`);
    const { rulings } = await assessLabs(space, ['--browser', browser, ...flags(space)]);
    expect(rulings).toEqual(
      forEachLab(() => expect.stringMatching(/^(exposed|inconclusive: \w.+)$/)),
    );
  },
);

test('nothing is left in the browser afterwards', async () => {
  const space = workspace();
  const path = browserWith(space, '--remote-debugging-port=0', ...CUT_OFF);
  const own = await openBrowser({
    browser: { name: 'own', path },
    headless: true,
    extensions: [],
    profile: quietProfile(space.at('profile')),
  });
  onTestFinished(own.close);
  const { port } = await connectTo(space.at('profile/DevToolsActivePort'));
  let sites;
  own.context.on(
    'request',
    (request) => (sites ??= new Hosts(Number(new URL(request.url()).port), {}).local),
  );

  // Only these have first-party cookies, workers, permissions or windows.
  const labs = LABS.filter(({ ownTab, id }) => ownTab && !BUILT_IN.includes(id));
  expect((await assessLabs(space, ['--attach', String(port)], labs)).rulings).toEqual(
    forEachLab(() => 'exposed', labs),
  );

  expect([await own.context.cookies(), own.context.pages().length]).toEqual([[], 1]);
  await own.page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  for (const origin of sites.toyOrigins.filter((each) => each.includes('.localhost'))) {
    await own.page.goto(origin);
    const left = await own.page.evaluate(async () => [
      ...(await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
      ...(await caches.keys()),
      ...(await indexedDB.databases()),
      ...Object.keys(localStorage),
      ...(
        await Promise.all(
          ['geolocation', 'notifications', 'clipboard-read'].map((name) =>
            navigator.permissions.query({ name }),
          ),
        )
      )
        .filter(({ state }) => state === 'granted')
        .map(({ name }) => name),
    ]);
    expect([origin, left]).toEqual([origin, []]);
  }
});
