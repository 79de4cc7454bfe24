import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/catalog/routes';
import { heading } from '../support/browser';
import { openPortal } from '../support/portal';
import { RECORD } from '../support/talks';

const tileTitles = (page) => page.locator('li h3').allInnerTexts();

test('the dashboard has 14 groups, two of them open, and an unbuilt tile says Coming Soon', async () => {
  const { page } = await openPortal();
  await expect.poll(() => page.locator('h2 button').count()).toBe(14);
  expect(await page.locator('h2 [aria-expanded=true]').allInnerTexts()).toEqual([
    'Demo Time',
    'ToolTime',
  ]);
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Cartographer' })
    .getByRole('button', { name: 'Launch Demo' })
    .click();
  await page.getByText('The "Cartographer" demonstration is being prepared.').waitFor();
  expect([await page.title(), await page.locator('footer').innerText()]).toEqual([
    'Demo Portal',
    expect.stringContaining('Company Demo Portal'),
  ]);
});

test('every screen has one h1 and its own title, fits a phone, logs no error and calls no other host', async () => {
  const { server, page } = await openPortal();
  const faults = [];
  page
    .on('console', (message) => message.type() === 'error' && faults.push(message.text()))
    .on('pageerror', (error) => faults.push(error.message));
  page.on(
    'request',
    (request) => request.url().startsWith(server.url) || faults.push(request.url()),
  );
  await page.setViewportSize({ width: 375, height: 700 });
  const titles = new Set();
  for (const { path } of ROUTES) {
    await page.goto(server.url + (path.includes(':') ? RECORD : path), {
      waitUntil: 'networkidle',
    });
    expect([
      path,
      await page.locator('h1').count(),
      await page.evaluate(() => document.documentElement.scrollWidth),
    ]).toEqual([path, 1, 375]);
    expect(await page.locator('body').innerText()).not.toMatch(/undefined|NaN/);
    titles.add(await page.title());
  }
  expect([faults, titles.size]).toEqual([[], ROUTES.length]);
});

test('an open dashboard follows admin tiles at once, and catches up after a restart', async () => {
  const { space, server, page } = await openPortal();
  await expect.poll(() => tileTitles(page)).toContain('Bank');
  await space.run('admin', 'tiles', 'hide', 'bank');
  await expect.poll(() => tileTitles(page)).not.toContain('Bank');
  await space.run('admin', 'tiles', 'show-all');
  expect(
    await page.locator('li[data-hidden]').evaluate((tile) => getComputedStyle(tile).borderStyle),
  ).toBe('dashed');

  server.child.kill();
  await server.ended;
  await space.run('admin', 'tiles', 'order', 'legal');
  await space.serve('--port', String(server.port));
  await expect.poll(async () => (await tileTitles(page))[0]).toBe('Legal Practice');
});

test('an edit lasts until reset, which keeps the settings', async () => {
  const { space, page } = await openPortal(RECORD);
  await space.run('admin', 'tiles', 'hide', 'bank');
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Assessment').fill('<i>Zebra</i>');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.reload();
  await page.getByText('<i>Zebra</i>').waitFor();
  await space.run('reset');
  await page.getByText('Zebra').waitFor({ state: 'detached' });
  expect(
    (await space.run('admin', 'tiles', 'list', '--json')).json.settings.hidden_modules,
  ).toEqual(['Bank']);
});

test("a link's options take effect", async () => {
  const { space, page } = await openPortal('/demo/healthcare');
  await page.getByRole('button', { name: 'Performance' }).click();
  await page.getByText('Time to first byte').waitFor();
  const { stdout } = await space.run(
    ...'link healthcare --attack clipboard-hijack --auto --delay 0 --theme tetris --lang he --no-perf'.split(
      ' ',
    ),
  );
  await page.goto(stdout.trim());
  await page.locator('[data-sonner-toast]', { hasText: 'Clipboard hijacking blocked' }).waitFor();
  expect(await page.evaluate(() => [document.documentElement.dataset.theme, document.dir])).toEqual(
    ['tetris', 'rtl'],
  );
  expect(await page.getByRole('button', { name: 'Performance' }).count()).toBe(0);
});

test("the simulator's switches decide, and its history lists only what it blocked", async () => {
  const { page } = await openPortal();
  await page.locator('h1').waitFor();
  await page.keyboard.press('Control+Shift+I');
  await page.getByRole('switch', { name: 'Phishing detection' }).click();
  await page.getByRole('button', { name: 'Phishing', exact: true }).click();
  await page.getByText('The lookalike page opened').waitFor();
  await page.getByRole('button', { name: 'Malicious download' }).click();
  await expect
    .poll(() => page.getByRole('region', { name: 'Blocked so far' }).locator('p').allInnerTexts())
    .toEqual([expect.stringContaining('Malicious download')]);
});

test('it still opens with corrupt storage, an unknown key or no settings', async () => {
  const { server, page } = await openPortal('/nowhere');
  expect(await heading(page)).toBe('Oops! Page not found');
  await page.evaluate(() => {
    localStorage.demoportal_visitor = '{ broken';
    sessionStorage.demoportal_visitor = '{"dashboard.open":7}';
    sessionStorage.demoportal_dressing = '{ broken';
  });
  await page.route('**/api/settings', (route) => route.abort());
  await page.goto(`${server.url}/?key=unknown&attack=none`);
  await page.getByText('Settings unavailable. Showing defaults.').waitFor();
  expect([await tileTitles(page), page.url()]).toEqual([
    expect.arrayContaining(['Bank']),
    `${server.url}/?attack=none`,
  ]);
  await page.goto(server.url + RECORD.replace('10482913', '1'));
  expect(await heading(page)).toBe('Patient not found');
});

test('serve --dev serves the source through Vite, beside the real API', async () => {
  const { page } = await openPortal('/', { flags: ['--dev'] });
  await expect.poll(() => tileTitles(page)).toContain('Healthcare');
  expect(await page.locator('script[src*="@vite/client"]').count()).toBe(1);
  expect(await page.getByText('Settings unavailable').count()).toBe(0);
});

test("the dashboard's first load is at most 210 kB of gzipped script, compressed ahead and cached for good", async () => {
  const { page, server } = await openPortal('/api/health');
  const scripts = [];
  page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && scripts.push(response),
  );
  await page.goto(server.url, { waitUntil: 'networkidle' });
  const sizes = await Promise.all(
    scripts.map(async (script) => gzipSync(await script.body()).length),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(210_000);
  const built = scripts
    .filter((script) => script.url().includes('/assets/'))
    .map((script) => script.headers());
  expect(built.length).toBeGreaterThan(0);
  for (const headers of built)
    expect(headers).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': expect.stringContaining('immutable'),
    });
});

test("the performance overlay exports this browser's timings", async () => {
  const { page } = await openPortal('/demo/healthcare');
  await page.getByRole('button', { name: 'Performance' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export' }).click(),
  ]);
  const timings = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(download.suggestedFilename()).toBe(`performance-${timings.timestamp}.json`);
  expect(Object.keys(timings)).toEqual([
    'url',
    'timestamp',
    'metrics',
    'resourceTimings',
    'measures',
    'userAgent',
  ]);
  expect(timings.metrics.totalLoadTime).toBe(
    await page.evaluate(() => performance.getEntriesByType('navigation')[0].duration),
  );
});
