import { expect, test } from 'vitest';
import { strings as de } from '../../web/locales/de';
import { en } from '../../web/locales/en';
import { heading } from '../support/browser';
import {
  button,
  muteSocket,
  overlaysOf,
  soon,
  stopClock,
  tile,
  tileTitles,
} from '../support/frame';
import { openPortal } from '../support/portal';

const KEYS = [
  'portal-theme',
  'portal-appearance',
  'i18nextLng',
  'recent_demos',
  'demo_favorites_guest',
  'demoportal_ip_access',
  'demoportal_session',
  'demoportal_debug',
  'demoportal_visitor',
  'demoportal_api_key',
  'demoportal_branding',
  'demoportal_stage',
  'demoportal_scroll',
  'remix-router-transitions',
];
const CORRUPT = [
  '{ broken',
  'null',
  '7',
  '[null,{"route":"/demo/healthcare/dashboard","title":"","icon":"","timestamp":-1e999}]',
  '{"dialog":"user","dashboard.open":7,"dashboard.search":[],"sidebar.groups":null,"simulator.history":[null,{"type":"x","timestamp":1},{"type":"phishing","timestamp":-1e999}],"simulator.protections":[]}',
];

/** Opens the dashboard's overlays that read storage, and then a demo. */
async function useThePortal(page) {
  await tile(page, 'Bank').or(page.getByText('Something went wrong')).waitFor();
  expect(await heading(page)).toBe(en.dashboard.headline);
  for (const { opener, shown } of overlaysOf(page, en).filter(({ name }) =>
    /User|simulator/.test(name),
  )) {
    await opener.press('Enter');
    await shown.waitFor();
    await page.keyboard.press('Escape');
    await shown.waitFor({ state: 'detached' });
  }
  await button(tile(page, 'Healthcare'), 'Launch Demo').press('Enter');
  await expect.poll(() => heading(page)).not.toBe(en.dashboard.headline);
  expect(await heading(page)).toBe('Clinic Today');
}

function watchLog(page) {
  const log = { warnings: [], errors: [] };
  page
    .on('console', (message) => message.type() === 'warning' && log.warnings.push(message.text()))
    .on('pageerror', (error) => log.errors.push(error.message));
  return log;
}

test('whatever is under its storage keys, the portal works', async () => {
  const { page, server } = await openPortal('/api/health');
  const log = watchLog(page);
  for (const value of CORRUPT) {
    await page.goto(`${server.url}/api/health`);
    await page.evaluate(
      ([keys, text]) => {
        for (const area of [localStorage, sessionStorage])
          for (const key of keys) area.setItem(key, text);
      },
      [KEYS, value],
    );
    await page.goto(server.url);
    await useThePortal(page);
    expect([value, log.errors]).toEqual([value, []]);
  }
  expect(log.warnings).toContainEqual(expect.stringContaining('Could not read recent_demos'));

  await page.evaluate(
    () => (localStorage.demoportal_epoch = sessionStorage.demoportal_dressing = '{ broken'),
  );
  await page.goto(`${server.url}/?key=unknown`);
  await expect.poll(() => page.evaluate(() => localStorage.demoportal_epoch)).toBe('0');
  await tile(page, 'Bank').waitFor();
  expect([page.url(), await page.title(), log.errors]).toEqual([
    `${server.url}/`,
    'Demo Portal',
    [],
  ]);
});

test('where storage is forbidden, that is logged, and even the language can be changed', async () => {
  const { page, server } = await openPortal('/api/health');
  const log = watchLog(page);
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
  });
  await page.goto(server.url);
  await useThePortal(page);
  await page.getByRole('link', { name: 'Demo Portal' }).click();
  await page.getByRole('region', { name: 'Recent demos' }).getByText('Healthcare').waitFor();
  await button(page, 'User panel').click();
  await button(page, 'Deutsch').click();
  await page.getByText(de.dashboard.headline).waitFor();
  expect(log).toEqual({
    errors: [],
    warnings: expect.arrayContaining([expect.stringContaining('Could not read portal-theme')]),
  });
});

test.each([
  ['is down', (route) => route.abort()],
  ['never answers', () => undefined],
])('with an API that %s, the portal opens with its defaults', async (_name, answer) => {
  const { page, server } = await openPortal('/api/health');
  const log = watchLog(page);
  await Promise.all([muteSocket(page), stopClock(page), page.route('**/api/**', answer)]);
  await page.goto(`${server.url}/?key=any`);
  await soon(page, async () => {
    await page.clock.runFor(1000);
    return tileTitles(page);
  }).toContain('Bank');
  await page.clock.resume();
  await page.getByText('Settings unavailable. Showing defaults.').waitFor();
  await useThePortal(page);
  expect(log.errors).toEqual([]);
});
