import { setTimeout } from 'node:timers/promises';
import { test } from 'vitest';
import { FIXED_ROUTES } from '../../src/catalog/routes';
import { pagesTalk } from '../support/talks';
import { presenting } from '../support/terminal';
import { percentile, printFigure } from './figures';

const PRESSES = 100;
/** A presenter does not press again within the same instant. */
const BETWEEN_PRESSES_MS = 150;

/** Runs in the page: reports the wall-clock time at which a frame with a new h1 has been drawn. */
function watchHeading() {
  let last = document.querySelector('h1')?.textContent;
  new MutationObserver(() => {
    const text = document.querySelector('h1')?.textContent;
    if (!text || text === last) return;
    last = text;
    const channel = new MessageChannel();
    channel.port1.onmessage = () => window.painted(Date.now());
    requestAnimationFrame(() => channel.port2.postMessage(null));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function timeEach(page, paths, go) {
  let report;
  await page.exposeFunction('painted', (at) => report(at));
  await page.addInitScript(watchHeading);
  await page.evaluate(watchHeading);
  const samples = [];
  for (const path of paths) {
    await setTimeout(BETWEEN_PRESSES_MS);
    const painted = new Promise((resolve) => (report = resolve));
    const start = Date.now();
    await go(path);
    samples.push((await painted) - start);
  }
  if (process.env.DEBUG)
    console.log(paths.map((path, index) => `${samples[index]} ms ${path}`).join('\n'));
  return percentile(samples, 0.95);
}

test('terminal key to painted heading', async () => {
  const [first, ...paths] = Array.from(
    { length: PRESSES + 1 },
    (_, index) => FIXED_ROUTES[index % FIXED_ROUTES.length].path,
  );
  const { terminal, page } = await presenting(pagesTalk(first, ...paths));
  const ms = await timeEach(page, paths, () => terminal.press(' '));
  const tab = await page.context().newPage();
  await tab.setViewportSize({ width: 1440, height: 810 });
  const floorMs = await timeEach(tab, paths, (path) => tab.goto(new URL(path, page.url()).href));
  printFigure({
    name: `key to painted h1, p95 of ${PRESSES}`,
    ms,
    floor: 'page.goto',
    floorMs,
    target: '100 ms and under the floor',
    met: ms <= 100 && ms < floorMs,
  });
});
