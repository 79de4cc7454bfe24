import { expect, test } from 'vitest';
import { faviconFrom, logoFrom } from '../../src/services/pictures';
import { HOUR, button, holdAnswers, kept, toast, visit, withAccounts } from '../support/accounts';
import { visitor } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { otherServer } from '../support/http';
import { FLAGS, RED_AND_BLUE, looksOf, rasterFlag, svg, twin } from '../support/logos';

const brand = (key, more = {}) => ({
  key,
  companyName: key,
  logoSvgLight: null,
  logoSvgDark: null,
  faviconDataUrl: null,
  ...more,
});
const cached = (page) => kept(page, 'demoportal_branding', 'sessionStorage');
const titled = (page, title) => expect.poll(() => page.title()).toBe(title);
const logo = (page) => page.locator('header img[data-logo]');
const favicon = (page) => page.locator('link[rel=icon]').getAttribute('href');

/** As a link inside the portal does, which is quicker than loading it again. */
async function switchTo(page, key) {
  await page.evaluate((query) => {
    history.pushState(null, '', query);
    dispatchEvent(new PopStateEvent('popstate'));
  }, `/?key=${key}`);
  await titled(page, `${key} Demo Portal`);
}

test("a customer's link brands the portal for an hour at a time, and the name stays text", async () => {
  const name = '<b>R&D</b> $& Co';
  const space = workspace({ 'logo.svg': FLAGS.use });
  const [{ page, url, call }] = await Promise.all([
    visit(space),
    space.run(
      'admin',
      'brands',
      'add',
      name,
      '--logo-light',
      'logo.svg',
      '--favicon',
      'logo.svg',
      '--json',
    ),
  ]);
  const calls = [];
  page.on(
    'request',
    (request) => request.url().includes('/api/branding') && calls.push(request.postDataJSON()),
  );
  await page.clock.install();
  const link = new URL((await space.run('link', '/', '--customer', name, '--no-perf')).stdout);
  const apiKey = link.searchParams.get('key');
  await expect.poll(async () => (await call('POST /branding', '', { apiKey })).status).toBe(200);
  await page.goto(link.href);
  await titled(page, `${name} Demo Portal`);
  for (const part of ['header', 'footer'])
    expect(await page.locator(part).first().innerText()).toContain(`${name} Demo Portal`);
  expect([page.url(), await page.evaluate(() => sessionStorage.demoportal_api_key)]).toEqual([
    `${url}/?perf=false`,
    apiKey,
  ]);
  expect([(await looksOf(logo(page))).colours, await favicon(page)]).toEqual([
    RED_AND_BLUE,
    `data:image/svg+xml;base64,${btoa(FLAGS.use)}`,
  ]);

  await page.clock.fastForward(HOUR / 2);
  await page.reload();
  await logo(page).waitFor();
  expect(calls).toEqual([{ apiKey }]);
  const { timestamp } = await cached(page);
  await page.clock.fastForward(HOUR / 2);
  await expect
    .poll(async () => (await cached(page))?.timestamp)
    .toBeGreaterThanOrEqual(timestamp + HOUR);
  expect(calls).toHaveLength(2);

  await page.route(/\/api\/.*branding$/, (route) => route.abort());
  await page.clock.fastForward(HOUR);
  await titled(page, 'Demo Portal');
  expect([await cached(page), await favicon(page)]).toEqual([null, `${url}/favicon.svg`]);
});

test('the refresh button, the fallback call, a failing server and an unknown key', async () => {
  const { url, page } = await visit(withAccounts({ brands: [brand('Acme')] }));
  const refresh = button(page, 'Refresh branding');
  const hint = page.getByText('No API key found. Add ?key={key} to the URL.');
  async function open(query) {
    await page.goto(url + query);
    await button(page, 'User panel').click();
  }
  await open('/');
  expect([await refresh.isDisabled(), await hint.count()]).toEqual([true, 1]);

  await page.route('**/api/branding', (route) => route.fulfill({ status: 502 }));
  await open('/?key=Acme');
  await titled(page, 'Acme Demo Portal');
  const release = await holdAnswers(page, '**/functions/fetch-branding');
  await refresh.click();
  await expect.poll(() => refresh.isDisabled()).toBe(true);
  release();
  await toast(page, 'Branding refreshed');
  expect([await refresh.isDisabled(), await hint.count()]).toEqual([false, 0]);

  await page.route('**/functions/fetch-branding', (route) => route.fulfill({ status: 503 }));
  await refresh.click();
  await toast(page, 'HTTP error! status: 503');
  expect(await page.title()).toBe('Acme Demo Portal');

  await page.unrouteAll();
  await open('/?key=unknown');
  await refresh.click();
  await toast(page, 'HTTP error! status: 404');
  expect([await page.title(), await cached(page)]).toEqual(['Demo Portal', null]);
});

test('the debug view shows two logos with the same ids and classes, by either query or by Debug Mode', async () => {
  const logos = { logoSvgLight: twin('red', 'blue'), logoSvgDark: twin('lime', 'white') };
  const other = ['0f0f', '0f0f', 'ffff', 'ffff'];
  const { url, page } = await visit(withAccounts({ brands: [brand('Acme', logos)] }));
  const view = page.getByRole('complementary', { name: 'Branding debug' });
  for (const query of ['key=Acme&debugBranding', 'debug=branding']) {
    await page.goto(`${url}/?${query}`);
    for (const [name, colours] of [
      ['Light logo', RED_AND_BLUE],
      ['Dark logo', other],
    ])
      expect(await looksOf(view.getByRole('figure', { name }).locator('img'))).toMatchObject({
        colours,
      });
    await button(view, 'Close').click();
    await view.waitFor({ state: 'detached' });
    expect(page.url()).toBe(`${url}/`);
  }

  await button(page, 'User panel').click();
  await button(page, 'Dark').click();
  await page.getByRole('switch', { name: 'Debug Mode' }).click();
  await page.keyboard.press('Escape');
  await view.getByText('GET /settings').first().waitFor();
  expect((await looksOf(logo(page))).colours).toEqual(other);
});

test('every kind of logo keeps its shape and colours, and half a PNG or JPEG is refused', async () => {
  const blank = await visitor();
  const rasters = { png: await rasterFlag(blank, 'png'), jpeg: await rasterFlag(blank, 'jpeg') };
  for (const [name, bytes] of Object.entries(rasters)) {
    expect(faviconFrom({ name, bytes })).toBe(
      `data:image/${name};base64,${bytes.toString('base64')}`,
    );
    for (const convert of [logoFrom, faviconFrom])
      expect(() => convert({ name, bytes: bytes.subarray(0, -20) })).toThrow(
        `${name} is cut short`,
      );
  }
  const brands = Object.entries({ ...FLAGS, ...rasters }).map(([name, content]) =>
    brand(name, { logoSvgLight: logoFrom({ name, bytes: Buffer.from(content) }) }),
  );
  const { url, page } = await visit(withAccounts({ brands }));
  await page.goto(url);
  await page.locator('h1').waitFor();
  for (const { key } of brands) {
    await switchTo(page, key);
    expect([key, await looksOf(logo(page))]).toEqual([key, { width: 56, colours: RED_AND_BLUE }]);
  }
});

test('a hostile logo is sanitised, runs no script, fetches nothing and does not restyle the page', async () => {
  const fetched = [];
  const port = await otherServer((request, response) =>
    response.end(String(fetched.push(request.url))),
  );
  const [away, run] = [`http://127.0.0.1:${port}/stolen`, 'top.ran=true'];
  const html = `<div xmlns="http://www.w3.org/1999/xhtml" onclick="${run}"><iframe src="${away}"/><object data="${away}"/><embed src="${away}"/><base href="${away}"/><img src="/stolen" onerror="${run}"/></div>`;
  const hostile = svg(
    `<script>${run}</script><style>@import "${away}"; body,h1{display:none!important} svg{background:url(/stolen)}</style>
     <image href="${away}"/><use href="/stolen#a"/><a href="javascript:${run}"><set attributeName="href" to="javascript:${run}"/></a>
     <foreignObject>${html}</foreignObject><rect id="root" width="40" height="20" fill="red" onclick="${run}"/>`,
    `width="40" height="20" onload="${run}"`,
  );
  const notSvg = `<img src="/stolen" onerror="${run}">`;
  const brands = [
    brand('Hostile', { logoSvgLight: hostile, faviconDataUrl: away }),
    brand('Other', { logoSvgLight: notSvg }),
  ];
  // The page's own policy is off, so that it hides nothing.
  const [{ url }, page] = await Promise.all([
    withAccounts({ brands }).serve(),
    visitor({ bypassCSP: true }),
  ]);
  page.on(
    'request',
    (request) => /^http.*stolen/.test(request.url()) && fetched.push(request.url()),
  );

  await page.goto(`${url}/?key=Hostile`);
  expect((await looksOf(logo(page))).colours).toEqual(Array(4).fill('f00f'));
  const { logoSvgLight: clean } = await cached(page);
  expect(clean).not.toMatch(/<(script|iframe|object|embed|base|img|set)\b| on\w+=|href=/);
  expect(clean).toMatch(/viewBox="0 0 40 20"[^]*id="logo-\w+-root"/);
  expect([await page.locator('h1').isVisible(), await favicon(page)]).toEqual([
    true,
    '/favicon.svg',
  ]);

  await switchTo(page, 'Other');
  await page.locator('header img[src="/favicon.svg"]').waitFor();
  expect([
    (await cached(page)).logoSvgLight,
    await page.evaluate(() => window.ran),
    fetched,
  ]).toEqual([notSvg, undefined, []]);
});

test("a show for a customer has that brand's logo", async () => {
  const space = withAccounts({
    brands: [brand('key', { companyName: 'Northwind Health', logoSvgLight: FLAGS.use })],
  });
  const scenario = steps(
    'open: /',
    'expect: { text: Northwind Health Demo Portal }',
    'hover: { css: "img[data-logo]" }',
  );
  expect(await space.rehearse(scenario, '--customer', 'northwind health')).toMatchObject({
    ok: true,
    errors: [],
  });
});
