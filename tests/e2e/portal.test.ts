import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ROUTES } from '../../src/catalog/routes';
import { strings as he } from '../../web/locales/he';
import { heading } from '../support/browser';
import { button, go, hasLoaded, tile, tileTitles, watchFaults } from '../support/frame';
import { send } from '../support/http';
import { openPortal, visitPortal } from '../support/portal';
import { RECORD } from '../support/talks';

test('every screen has one h1 and its own title, fits a phone, logs no error and calls no other host', async () => {
  const { server, page } = await openPortal('/api/health');
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(`${server.url}/nowhere`);
  await page.locator('h1').waitFor();
  const faults = watchFaults(page, server);
  const titles = [await page.title()];
  // The labs share one viewer, the admin pages need a sign-in, and the apps have a test of their own.
  const screens = ROUTES.filter(
    ({ path }) => !/^\/(secdemo|admin|demo)\//.test(path) || /formjacking|assessment/.test(path),
  );
  for (const { path } of screens) {
    await go(page, path);
    await expect
      .poll(async () => titles.includes(await page.title()), { message: path })
      .toBe(false);
    titles.push(await page.title());
    await expect.poll(() => page.getByText('Loading settings...').count()).toBe(0);
    expect([
      path,
      await page.locator('h1').count(),
      await page.evaluate(() => document.documentElement.scrollWidth),
    ]).toEqual([path, 1, 375]);
    // A lab's source may well say `undefined`.
    const text = await page.evaluate(() =>
      [...document.querySelectorAll('[data-source]')].reduce(
        (rest, { innerText }) => rest.replace(innerText, ''),
        document.body.innerText,
      ),
    );
    expect(text).not.toMatch(/undefined|NaN|Something went wrong/);
  }
  // The set-up checks try this server's own toy sites.
  const ownProbe = new RegExp(`^http://[a-z.]+\\.localhost:${server.port}/r/\\w+/_probe$`);
  expect(faults.filter((fault) => !ownProbe.test(fault))).toEqual([]);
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
  const { space, page } = await openPortal('/api/health');
  const { stdout } = await space.run(
    ...'link healthcare --attack clipboard-hijack --auto --delay 0 --theme tetris --lang he --no-perf'.split(
      ' ',
    ),
  );
  await page.goto(stdout.trim());
  await page.locator('[data-scene=clipboard-hijack]').waitFor();
  expect(await page.evaluate(() => [document.documentElement.dataset.theme, document.dir])).toEqual(
    ['tetris', 'rtl'],
  );
  expect(await button(page, he.performance.button).count()).toBe(0);
});

test('an unknown address is a 404 that is logged, and leads home', async () => {
  const { page, server } = await openPortal('/api/health');
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  const response = await page.goto(`${server.url}/no/such/page`);
  expect([response.status(), await heading(page)]).toEqual([404, 'Oops! Page not found']);
  await expect.poll(() => logged).toContain('No page at /no/such/page');
  await page.getByRole('link', { name: 'Return to Home' }).click();
  await tile(page, 'Bank').waitFor();

  for (const [path, title] of [
    ['/%E0%A4%A', 'Oops! Page not found'],
    [RECORD.replace('10482913', '1'), 'Patient not found'],
  ]) {
    await page.goto(server.url + path);
    expect([path, await heading(page)]).toEqual([path, title]);
  }
});

test('a page that is on its way shows an indicator, and one that fails shows why, with a reload', async () => {
  const { page } = await visitPortal();
  const held = [];
  await page.route('**/assets/lab-list-*', (route) => held.push(route));
  await page.getByRole('link', { name: 'Attack labs' }).click();
  await page.getByRole('progressbar', { name: 'Loading' }).waitFor();
  await expect.poll(() => held.length).toBe(1);

  await page.goto(new URL('/secdemo', page.url()).href, { waitUntil: 'commit' });
  await page.getByRole('status').filter({ hasText: 'Loading' }).waitFor();
  await expect.poll(() => held.length).toBe(2);
  await held[1].fulfill({
    contentType: 'text/javascript',
    body: 'export default () => { throw new Error("<b>No luck</b>"); };',
  });
  await page.getByText('<b>No luck</b>').waitFor();
  expect(await heading(page)).toBe('Something went wrong');
  await page.unrouteAll();
  await button(page, 'Reload page').click();
  await expect.poll(() => heading(page)).toBe('Attack labs');
});

test('the content security policy lets no added script run, and no other site frame the portal', async () => {
  const { page, server } = await openPortal();
  for (const path of ['/', '/nowhere']) {
    const policy = (await send(server.url + path)).headers['content-security-policy'].split(';');
    expect(policy).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        "object-src 'none'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
      ]),
    );
    expect(policy.filter((rule) => /^script-src|unsafe-eval/.test(rule))).toEqual([
      expect.stringMatching(/^script-src 'self' 'sha256-[\w+/=]+'$/),
    ]);
    // Firefox holds a toy frame's download to this rule, which Chromium does not.
    expect(policy).toContainEqual(expect.stringMatching(/^frame-src 'self' blob: /));
  }
  const outcome = await page.evaluate(
    () =>
      new Promise((resolve) => {
        window.ran = () => resolve('ran');
        addEventListener('securitypolicyviolation', () => resolve('refused'));
        document.head.append(Object.assign(document.createElement('script'), { text: 'ran()' }));
      }),
  );
  expect(outcome).toBe('refused');
});

test('serve --dev serves the source through Vite, beside the real API', async () => {
  const { page } = await openPortal('/', { flags: ['--dev'] });
  await expect.poll(() => tileTitles(page)).toContain('Healthcare');
  expect(await page.locator('script[src*="@vite/client"]').count()).toBe(1);
  await page.getByText('Settings unavailable').waitFor({ state: 'detached' });
});

test("the dashboard's first load is at most 210 kB of gzipped script, compressed ahead and cached for good; hovering fetches more", async () => {
  const { page, server } = await openPortal('/api/health');
  const scripts = [];
  page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && scripts.push(response),
  );
  await page.goto(server.url, { waitUntil: 'networkidle' });
  await tile(page, 'Healthcare').waitFor();
  const sizes = await Promise.all(
    scripts.map(async (script) => gzipSync(await script.body()).length),
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(210_000);
  const built = scripts
    .filter((script) => script.url().includes('/assets/'))
    .map((script) => script.headers());
  expect(built.length).toSatisfy((files) => files > 0 && files < 8);
  expect(
    scripts.map((script) => script.url()),
    'the server knows the main script by its name',
  ).toContainEqual(expect.stringContaining('/assets/frame-'));
  expect(await hasLoaded(page, '/assets/features-')).toBe(false);
  expect(
    await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('.woff2'))
        .map(({ initiatorType }) => initiatorType),
    ),
    'the font is asked for once, by the page itself',
  ).toEqual(['link']);
  for (const headers of built) {
    expect(headers['cache-control']).toContain('immutable');
    if (Number(headers['content-length']) > 12_000)
      expect(headers['content-encoding']).toBe('gzip');
  }

  for (const [target, chunk] of [
    [tile(page, 'Healthcare'), '/assets/healthcare-'],
    [page.getByRole('link', { name: 'Attack labs' }), '/assets/lab-list-'],
  ]) {
    expect(await hasLoaded(page, chunk)).toBe(false);
    await target.hover();
    await expect.poll(() => hasLoaded(page, chunk)).toBe(true);
  }
  expect(page.url()).toBe(`${server.url}/`);
});
