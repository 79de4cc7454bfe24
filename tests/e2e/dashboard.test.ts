import { expect, test } from 'vitest';
import { heading } from '../support/browser';
import {
  appears,
  button,
  go,
  lines,
  soon,
  stopClock,
  stored,
  tile,
  tileTitles,
  toasts,
} from '../support/frame';
import { openPortal, visitPortal } from '../support/portal';

const group = (page, name) => button(page.locator('main h2'), name);
const openGroups = (page) => page.locator('main h2 [aria-expanded=true]').allInnerTexts();

test('it has 14 groups, two of them open, in one to three columns, and the shipped scenarios', async () => {
  const { page, space } = await openPortal();
  await expect
    .poll(() => page.locator('main h2 button').allInnerTexts())
    .toEqual([
      'Demo Time',
      'ToolTime',
      'Security Demos',
      'Phishing Simulation',
      'Browser API Abuse',
      'Web Vulnerabilities',
      'Session Attacks',
      'Browser Security',
      'Network Security',
      'Authentication',
      'DoS Attacks',
      'Hardware Attacks',
      'Advanced Attack Scenarios',
      'AI & LLM Security',
    ]);
  expect(await openGroups(page)).toEqual(['Demo Time', 'ToolTime']);
  await group(page, 'ToolTime').click();
  await group(page, 'Authentication').click();
  expect(await openGroups(page)).toEqual(['Demo Time', 'Authentication']);
  expect([await page.title(), await page.locator('footer').innerText()]).toEqual([
    'Demo Portal',
    expect.stringMatching(/^Company Demo Portal · Built for security education[^]*Konami Code/),
  ]);

  const columns = () =>
    page
      .locator('main li:has(h3)')
      .evaluateAll((tiles) => new Set(tiles.map(({ offsetLeft }) => offsetLeft)).size);
  for (const [width, count] of [
    [375, 1],
    [700, 2],
    [1024, 2],
    [1280, 3],
    [1920, 3],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(columns, { message: `${width} px` }).toBe(count);
  }

  const { scenarios } = (await space.run('list', 'scenarios', '--json')).json;
  const cards = page.getByRole('region', { name: 'Demo scenarios' }).getByRole('article');
  expect(await Promise.all((await cards.all()).map(lines))).toEqual(
    expect.arrayContaining(scenarios.map(({ title, minutes }) => [title, `${minutes} min`])),
  );
  expect(await cards.count()).toBe(scenarios.length);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await cards.first().getByRole('button', { name: 'Copy' }).click();
  await page.getByText('Command copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('demoportal present tour');
});

test('a search looks in closed groups too, takes its words in any order, and keeps them as text', async () => {
  const { page } = await visitPortal();
  const search = page.getByRole('searchbox', { name: 'Search demos' });
  await search.fill('  RESULTS hospital ');
  await expect.poll(() => tileTitles(page)).toEqual(['Healthcare']);
  await search.fill('formjack');
  await expect.poll(() => tileTitles(page)).toContain('Formjacking');
  await search.fill('<b>(.*');
  await page.getByText('No demo matches “<b>(.*”.').waitFor();
  await button(page, 'Clear the search').click();
  expect([await search.inputValue(), await openGroups(page)]).toEqual([
    '',
    ['Demo Time', 'ToolTime'],
  ]);
});

test('recent demos are stored, newest first and once each, until reset', async () => {
  const { page, space } = await openPortal();
  const recent = () =>
    page.getByRole('region', { name: 'Recent demos' }).getByRole('link').allInnerTexts();
  await button(tile(page, 'Healthcare'), 'Launch Demo').click();
  await expect.poll(() => heading(page)).toBe('Clinic Today');
  for (const [path, title] of [
    ['/secdemo/formjacking', 'Formjacking'],
    ['/nowhere', 'Oops! Page not found'],
    ['/medications', 'Medications'],
  ]) {
    await go(page, path);
    await expect.poll(() => heading(page)).toBe(title);
  }
  await page.getByRole('link', { name: 'Demo Portal' }).click();
  await expect.poll(recent).toEqual(['Healthcare', 'Formjacking']);
  expect((await stored(page, 'recent_demos'))[0]).toEqual({
    route: '/demo/healthcare/dashboard',
    title: 'Healthcare',
    icon: 'heart-pulse',
    timestamp: expect.any(Number),
  });
  await page.reload();
  await expect.poll(recent).toEqual(['Healthcare', 'Formjacking']);
  await space.run('reset');
  await page.getByText('The demos that you open appear here.').waitFor();
  expect(await stored(page, 'recent_demos')).toEqual([]);
});

test('it follows admin tiles at once, as does the sidebar, and catches up after a restart', async () => {
  const { space, server, page } = await openPortal();
  const sidebar = page.getByRole('navigation', { name: 'Sidebar' });
  await button(sidebar, 'Demo Time').click();
  await sidebar.getByText('Bank', { exact: true }).waitFor();
  const usual = await tileTitles(page);
  await space.run('admin', 'tiles', 'hide', 'bank');
  await expect.poll(() => tileTitles(page)).toEqual(usual.filter((title) => title !== 'Bank'));
  expect(await sidebar.getByText('Bank', { exact: true }).count()).toBe(0);
  await space.run('admin', 'tiles', 'show-all');
  const look = (title) =>
    tile(page, title).evaluate((each) => [
      getComputedStyle(each).borderStyle,
      getComputedStyle(each).opacity < 1,
    ]);
  expect([await look('Bank'), await look('CRM')]).toEqual([
    ['dashed', true],
    ['solid', false],
  ]);

  server.child.kill();
  await server.ended;
  await space.run('admin', 'tiles', 'order', 'legal', 'crm');
  await space.serve('--port', String(server.port));
  await expect
    .poll(() => tileTitles(page))
    .toEqual([...new Set(['Legal Practice', 'CRM', ...usual])]);
});

test('the three phishing links need a connector, and open in a new tab with a destructive toast', async () => {
  const { page, server } = await openPortal();
  await group(page, 'Phishing Simulation').click();
  await stopClock(page);
  const section = page.getByRole('region', { name: 'Phishing Simulation' });
  expect(await section.innerText()).toContain('Requires a connector');
  const opened = [];
  for (const item of await section
    .getByRole('listitem')
    .filter({ has: button(page, 'Open Link') })
    .all()) {
    const [tab] = await Promise.all([
      page.context().waitForEvent('page'),
      button(item, 'Open Link').press('Enter'),
    ]);
    await tab.waitForURL(/secdemo/, { waitUntil: 'commit' });
    opened.push(tab.url().replace(server.url, ''));
    await tab.close();
    const toast = toasts(page).filter({
      hasText: `${await item.locator('h3').innerText()} Launched`,
    });
    await appears(page, toast);
    expect([await toast.getAttribute('data-type'), (await lines(toast))[1]]).toEqual([
      'error',
      'Opening external simulation in new tab',
    ]);
  }
  expect([opened.toSorted((a, b) => a.localeCompare(b)), page.url()]).toEqual([
    ['/secdemo/fakehub', '/secdemo/fakeo365', '/secdemo/phishing?view=campaign'],
    `${server.url}/`,
  ]);
});

test('toasts are 356 px wide, three at a time, last 4 s and answer Alt+T', async () => {
  const { page } = await visitPortal();
  const launch = button(page, 'Copy the command that presents it').first();
  await launch.waitFor();
  await stopClock(page);
  async function toastUpTo(count) {
    await launch.press('Enter');
    await soon(page, () => toasts(page).and(page.locator('[data-mounted=true]')).count()).toBe(
      count,
    );
  }
  await toastUpTo(1);
  expect(await lines(toasts(page))).toEqual([
    'Command copied',
    'demoportal present tour',
    'Run it in a terminal to start the show.',
  ]);
  const { x, y, width } = await toasts(page).boundingBox();
  expect([Math.round(width), x > 640, y > 360]).toEqual([356, true, true]);
  await page.clock.runFor(3900);
  expect(await toasts(page).count()).toBe(1);
  await page.clock.runFor(200);
  await expect.poll(() => toasts(page).count()).toBe(0);

  for (const count of [1, 2, 3, 4]) await toastUpTo(count);
  expect(await toasts(page).and(page.locator('[data-visible=true]')).count()).toBe(3);
  await page.keyboard.press('Alt+t');
  await page.locator('[data-sonner-toaster]:focus').waitFor({ state: 'attached' });
  await toasts(page).first().getByRole('button').press('Enter');
  await expect.poll(() => toasts(page).count()).toBe(3);
});
