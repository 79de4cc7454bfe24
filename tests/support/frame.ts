import { expect } from 'vitest';

export const tileTitles = (page) => page.locator('main li h3').allInnerTexts();
export const tile = (page, title) =>
  page.locator('main li').filter({ has: page.getByRole('heading', { name: title, exact: true }) });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const toasts = (page) => page.locator('[data-sonner-toast][data-removed=false]');
export const lines = async (locator) => (await locator.innerText()).split('\n').filter(Boolean);
export const widthOf = async (locator) => Math.round((await locator.boundingBox()).width);
export const stored = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);
export const hasLoaded = (page, part) =>
  page.evaluate(
    (text) => performance.getEntriesByType('resource').some(({ name }) => name.includes(text)),
    part,
  );

/** Changes the address without loading the page again, as the browser's Back button does. */
export const go = (page, address) =>
  page.evaluate((to) => {
    history.pushState({ key: String(Math.random()) }, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);

/** From here on, time in the page passes only by `page.clock`. That holds for later loads too. */
export async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
}

/** `expect.poll` under a stopped clock. Toasts and queries are drawn by timers of no length. */
export const soon = (page, read) =>
  expect.poll(async () => {
    await page.clock.runFor(0);
    return read();
  });
export const appears = (page, locator) => soon(page, () => locator.count()).toBeGreaterThan(0);

/** A socket that never speaks, so that the page fetches its settings only of its own accord. */
export const muteSocket = (page) => page.routeWebSocket('**/api/socket', () => undefined);

/** The list grows with each uncaught error, logged error and request to another host. */
export function watchFaults(page, server) {
  const faults = [];
  page
    .on('console', (message) => message.type() === 'error' && faults.push(message.text()))
    .on('pageerror', (error) => faults.push(error.message))
    .on('request', (request) => request.url().startsWith(server.url) || faults.push(request.url()));
  return faults;
}

/** Each overlay of the dashboard, in any language: how to open it, and what then appears. */
export function overlaysOf(page, words) {
  const dialog = page.getByRole('dialog');
  const byButton = (name, shown = dialog) => ({
    name,
    opener: button(page.locator('header, aside'), name),
    shown,
  });
  return [
    byButton(words.palette.title),
    byButton(words.themes.choose),
    byButton(words.user.panel),
    byButton(words.admin.button),
    byButton(
      words.simulator.title,
      page.getByRole('complementary', { name: words.simulator.panel }),
    ),
  ];
}
