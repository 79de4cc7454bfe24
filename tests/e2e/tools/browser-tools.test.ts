import { expect, test } from 'vitest';
import { button } from '../../support/frame';
import { downloaded, expectWellMade, openTool } from '../../support/tools';

const report = async (page) => JSON.parse((await downloaded(page, 'Export JSON')).bytes.toString());

test('the findings follow the browser, and probing leaves nothing behind and sends nothing', async () => {
  const { page, faults } = await openTool('browser-tools');
  const first = await report(page);
  expect(first.identity['User agent'].detail).toBe(await page.evaluate(() => navigator.userAgent));
  expect(first.permissions.Location.state).toBe('Asks');
  expect(first.features['Web workers'].state).toBe('Works');
  expect(first.isolation).toMatchObject({
    'Secure context': { state: 'Yes' },
    'Cross-origin isolated': { state: 'No' },
  });
  expect(Object.values(first.storage).filter(({ state }) => state === 'Works')).toHaveLength(6);
  const left = await page.evaluate(async () => [
    document.cookie,
    Object.keys(localStorage),
    Object.keys(sessionStorage),
    await indexedDB.databases(),
    await caches.keys(),
    await Array.fromAsync((await navigator.storage.getDirectory()).keys()),
  ]);
  expect(JSON.stringify(left)).not.toContain('probe');
  await expectWellMade(page);

  const asked = [];
  page.on('request', (request) => request.url().includes('/assets/') || asked.push(request.url()));
  await page.context().grantPermissions(['geolocation']);
  await page.evaluate(() => {
    window.RTCPeerConnection = new Proxy(RTCPeerConnection, {
      construct: () => console.error('A peer connection'),
    });
    indexedDB.open = () => {
      throw new Error('Forbidden by policy');
    };
  });
  await button(page, 'Probe again').click();
  const second = await report(page);
  expect([second.permissions.Location.state, second.storage.IndexedDB]).toEqual([
    'Granted',
    { state: 'Refused', detail: 'Forbidden by policy' },
  ]);
  await page.getByLabel('Search findings').fill('storage REFUSED');
  await expect.poll(() => page.locator('.workbench dt').allInnerTexts()).toEqual(['IndexedDB']);
  expect([asked, faults]).toEqual([[], []]);
});
