import { expect, test } from 'vitest';
import { appears, button, lines, soon, stopClock, stored, tile } from '../support/frame';
import { allowing } from '../support/hosting';
import { send } from '../support/http';
import { openPortal } from '../support/portal';

const CACHE = 'demoportal_ip_access';
const section = (page) => page.getByRole('region', { name: 'IP Access Check' });

async function openStopped() {
  const portal = await openPortal('/api/health');
  const checks = [];
  portal.page.on('request', (request) => {
    const path = /\/api(\/check|.*ip-access-proxy)$/.exec(request.url())?.[1];
    if (path) checks.push(`${request.method()} ${path}`);
  });
  await stopClock(portal.page);
  async function load() {
    await portal.page.goto(portal.server.url.replace('localhost', '127.0.0.1'));
    await appears(portal.page, portal.page.locator('h1'));
  }
  return { ...portal, checks, load };
}

async function openPanel(page) {
  await button(page, 'User panel').click();
  await appears(page, section(page));
}

test('an address that is not on the list is refused until it is added, and again once it is removed', async () => {
  const { page, space, server } = await openPortal('/api/health', {
    files: allowing('192.0.2.0/24'),
  });
  const shown = () => lines(page.locator('body'));
  const refusal = [
    'Access Restricted',
    'Your IP address (127.0.0.1) is not authorized to access this portal.',
    'Contact your administrator if you believe this is an error.',
    'Check again',
  ];
  await page.goto(server.url.replace('localhost', '127.0.0.1'));
  expect(await shown()).toEqual(refusal);
  await space.run('admin', 'ips', 'allow', '127.0.0.0/8');
  await expect.poll(async () => (await send(server.url)).status).toBe(200);
  const connected = page
    .waitForEvent('websocket')
    .then((socket) => socket.waitForEvent('framereceived'));
  await page.getByRole('link', { name: 'Check again' }).click();
  await Promise.all([tile(page, 'Bank').waitFor(), connected]);

  await space.run('admin', 'ips', 'remove', '127.0.0.0/8');
  await expect.poll(shown).toEqual(refusal);
  await space.run('admin', 'ips', 'disable');
  await expect.poll(async () => (await send(server.url)).status).toBe(200);
  await button(page, 'Check again').click();
  await tile(page, 'Bank').waitFor();
});

test('an answer is kept for 30 minutes, or for as long as admin settings says', async () => {
  const { page, space, server, checks, load } = await openStopped();
  await load();
  const now = await page.evaluate(() => Date.now());
  expect(await stored(page, CACHE)).toEqual({
    allowed: true,
    ip: '127.0.0.1',
    timestamp: now,
    expiresAt: now + 30 * 60_000,
  });
  await page.clock.fastForward('29:59');
  await load();
  expect(checks).toEqual(['POST /check']);

  async function setCache(minutes) {
    await space.run('admin', 'settings', '--ip-cache', String(minutes));
    await expect
      .poll(
        async () =>
          (await send(`${server.url}/api/check`, { method: 'POST' })).json.cacheDurationMinutes,
      )
      .toBe(minutes);
  }
  await setCache(720);
  await page.clock.fastForward('00:02');
  await load();
  const { timestamp, expiresAt } = await stored(page, CACHE);
  expect([checks.length, expiresAt - timestamp]).toEqual([2, 12 * 3_600_000]);

  await setCache(0);
  await openPanel(page);
  for (const [time, label] of [
    ['00:59', '59 seconds'],
    ['00:06', '1 minute'],
    ['58:00', '59 minutes'],
    ['01:00', '1 hour'],
    ['25:00:00', '26 hours'],
  ]) {
    await page.clock.fastForward(time);
    await soon(page, () => lines(section(page))).toEqual([
      'IP Access Check',
      '127.0.0.1',
      'Allowed',
      `Checked ${label} ago`,
      'Check again',
    ]);
  }
  await button(page, 'Check again').click();
  await appears(page, page.getByText('Checked 0 seconds ago'));
  expect([checks.length, await stored(page, CACHE)]).toEqual([3, null]);
  await load();
  expect(checks.length).toBe(4);
});

test('a check that takes 3 s gives way to the fallback, and if that fails too the visitor is let in', async () => {
  const { page, server, checks, load } = await openStopped();
  await page.route('**/ip-access-proxy', (route) =>
    route.fulfill({ json: { allowed: false, ip: '198.51.100.9' } }),
  );
  await page.route('**/api/check', () => undefined);
  await page.goto(server.url);
  await appears(page, page.getByText('Verifying access...'));
  await page.clock.runFor(2900);
  expect([checks, await page.locator('h1').count()]).toEqual([['POST /check'], 0]);
  await page.clock.runFor(200);
  await soon(page, () => page.locator('h1').allInnerTexts()).toEqual(['Access Restricted']);
  expect(checks).toEqual(['POST /check', 'POST /functions/ip-access-proxy']);

  await page.evaluate(() => localStorage.clear());
  await page.route('**/api/check', (route) => route.fulfill({ json: { surprise: true } }));
  await page.route('**/ip-access-proxy', (route) => route.fulfill({ status: 502 }));
  await load();
  await openPanel(page);
  expect([(await lines(section(page))).slice(1, 3), await stored(page, CACHE)]).toEqual([
    ['Unknown', 'Allowed'],
    null,
  ]);
});
