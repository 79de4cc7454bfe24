import { setTimeout } from 'node:timers/promises';
import { test } from 'vitest';
import { FIXED_ROUTES } from '../../src/catalog/routes';
import { pagesTalk } from '../support/talks';
import { presenting } from '../support/terminal';
import { percentile, printFigure } from './figures';

/** A presenter does not press again within the same instant. */
const BETWEEN_PRESSES_MS = 150;
/** The floor is slow, so it loads one page in this many. */
const FLOOR_EVERY = 4;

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

async function timeEach(page, paths, go) {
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

const p95 = (samples) =>
  percentile(
    samples.map(({ ms }) => ms),
    0.95,
  );
const appOf = (path) => /^\/demo\/[^/]+/.exec(path)?.[0];

test('terminal key to painted heading', async () => {
  // With nobody signed in, the admin pages are all one page.
  const all = FIXED_ROUTES.map(({ path }) => path).filter((path) => !path.startsWith('/admin/'));
  const paths = all.slice(1);
  const { terminal, page } = await presenting(pagesTalk(...all));
  const samples = await timeEach(page, paths, () => terminal.press(' '));
  const tab = await page.context().newPage();
  await tab.setViewportSize({ width: 1440, height: 810 });
  const floors = await timeEach(
    tab,
    paths.filter((_, index) => index % FLOOR_EVERY === 0),
    (path) => tab.goto(new URL(path, page.url()).href),
  );

  const withinApp = ({ path }) => appOf(path) && appOf(path) === appOf(all[all.indexOf(path) - 1]);
  for (const [name, counts] of [
    ['every page', () => true],
    ['within an app', withinApp],
  ]) {
    const [ms, floorMs] = [samples, floors].map((each) => p95(each.filter(counts)));
    printFigure({
      name: `key to painted h1, ${String(name)}, p95 of ${samples.filter(counts).length}`,
      ms,
      floor: 'page.goto',
      floorMs,
      target: '100 ms and under the floor',
      met: ms <= 100 && ms < floorMs,
    });
  }
});
