import { expect, test } from 'vitest';
import { REDIRECTS } from '../../src/catalog/redirects';
import { go } from '../support/frame';
import { send } from '../support/http';
import { openPortal } from '../support/portal';

const QUERY = '?q=a%20b%26c&q=2';
const TAIL = `${QUERY}#part-2`;
const FAMILIES = {
  '/formjacking': '/secdemo/formjacking',
  '/demo/xss-reflected': '/secdemo/xss-reflected',
  '/demo/lbi': '/secdemo/lbi-demo',
  '/demo/healthcare': '/demo/healthcare/dashboard',
  '/demo/crm/': '/demo/crm/dashboard',
  '/demo-intranet': '/demo/intranet',
  '/demo/demo-finance': '/demo/finance/dashboard',
  '/demo-telecom': '/demo/call-center',
  '/demo/harviewer': '/tools/harviewer',
  '/demo/devtools': '/tools/browser-tools',
  '/tools/performance-test': '/tools/digexp',
  '/medications': '/demo/healthcare/medications',
  '/admin': '/admin/dashboard',
};

test('every redirect keeps its query on the server, and so does each family within the page', async () => {
  const { page, server } = await openPortal();
  for (const [from, to] of [...Object.entries(FAMILIES), ...REDIRECTS]) {
    const { status, headers } = await send(server.url + from + QUERY);
    expect([from, status, headers.location]).toEqual([from, 302, to + QUERY]);
  }

  await page.locator('h1').waitFor();
  let loads = 0;
  page.on('load', () => (loads += 1));
  for (const [from, to] of Object.entries(FAMILIES)) {
    await go(page, from + TAIL);
    await expect.poll(() => page.url()).toBe(server.url + to + TAIL);
  }
  await page.goBack();
  await expect.poll(() => page.url()).toBe(server.url + FAMILIES['/medications'] + TAIL);
  expect(loads).toBe(0);
});
