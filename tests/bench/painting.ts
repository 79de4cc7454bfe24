import { setTimeout } from 'node:timers/promises';
import { FIXED_ROUTES } from '../../src/catalog/routes';
import { percentile } from './figures';

/** With nobody signed in, the admin pages are all one page. */
export const EVERY_PAGE = FIXED_ROUTES.map(({ path }) => path).filter(
  (path) => !path.startsWith('/admin/'),
);

/** A presenter does not press again within the same instant. */
const BETWEEN_PRESSES_MS = 150;

/** Runs in the page: reports the wall-clock time at which a frame with a new h1 has been drawn. */
function watchHeading() {
  let last = document.querySelector('h1');
  let lastText = last?.textContent;
  new MutationObserver(() => {
    const heading = document.querySelector('h1');
    if (!heading || (heading === last && heading.textContent === lastText)) return;
    [last, lastText] = [heading, heading.textContent];
    const channel = new MessageChannel();
    channel.port1.onmessage = () => window.painted(Date.now());
    requestAnimationFrame(() => channel.port2.postMessage(null));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Times from each call of `go` until the page has painted a new heading. */
export async function timeEach(page, paths, go) {
  let report;
  await page.exposeFunction('painted', (at) => report?.(at));
  await page.addInitScript(watchHeading);
  await page.evaluate(watchHeading);
  const samples = [];
  for (const path of paths) {
    await setTimeout(BETWEEN_PRESSES_MS);
    const painted = new Promise((resolve) => (report = resolve));
    const start = Date.now();
    await go(path);
    samples.push({ path, ms: (await painted) - start });
  }
  if (process.env.DEBUG) console.log(samples.map(({ path, ms }) => `${ms} ms ${path}`).join('\n'));
  return samples;
}

/** The floor is slow, so it loads one page in four. */
export async function timeLoads(page, paths) {
  const tab = await page.context().newPage();
  await tab.setViewportSize({ width: 1440, height: 810 });
  return timeEach(
    tab,
    paths.filter((_, index) => index % 4 === 0),
    (path) => tab.goto(new URL(path, page.url()).href),
  );
}

export const p95 = (samples) =>
  percentile(
    samples.map(({ ms }) => ms),
    0.95,
  );
