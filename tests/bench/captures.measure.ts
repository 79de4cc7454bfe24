import { expect, test } from 'vitest';
import { toolPath } from '../../src/catalog/tools';
import { visitor } from '../support/browser';
import { workspace } from '../support/cli';
import { percentile, printFigure } from './figures';
import { madeUpHar, madeUpTrace } from './made-up-captures';

const LONG_TASK_MS = 50;
const ROUNDS = 7;
const CAPTURES = [
  {
    name: 'a 100 MB HAR',
    tool: 'harviewer',
    make: (share) => madeUpHar(share * 1e8),
    usable: '[role=option]',
    scroller: '[role=listbox]',
    wheel: [
      [0, 900],
      [0, -300],
    ],
  },
  {
    name: 'a trace of a million events',
    tool: 'trace',
    make: (share) => madeUpTrace(share * 1e6),
    usable: 'canvas[width]',
    scroller: '[role=application]',
    wheel: [
      [0, -120],
      [200, 0],
      [0, 60],
    ],
  },
];

/** Of the text, once it is in memory. */
async function parseTime(file) {
  const page = await visitor({ whole: true });
  await page.setContent('<input type="file">');
  await page.locator('input').setInputFiles(file);
  const ms = await page.locator('input').evaluate(async ({ files }) => {
    const text = await files[0].text();
    const start = performance.now();
    JSON.parse(text);
    return performance.now() - start;
  });
  await page.close();
  return ms;
}

/** From choosing the file until the first task after the frame that shows it. */
async function open(server, { tool, usable }, file) {
  const page = await visitor({ whole: true, viewport: { width: 1440, height: 900 } });
  const worker = page.waitForEvent('worker');
  await page.goto(server.url + toolPath(tool));
  await worker;
  await page.evaluate((selector) => {
    window.opening = new Promise((resolve) => {
      let start;
      addEventListener('change', () => (start = performance.now()), true);
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  }, usable);
  await page.locator('.workbench input[type=file]').setInputFiles(file);
  return { page, ms: await page.evaluate(() => window.opening) };
}

/** The long tasks in 30 turns of the wheel, a frame apart. */
async function scroll(page, { scroller, wheel }) {
  const text = () => page.locator('.workbench').textContent();
  await page.locator(scroller).hover();
  const before = await text();
  await page.evaluate(() => {
    window.longTasks = [];
    window.watcher = new PerformanceObserver((list) => window.longTasks.push(...list.getEntries()));
    window.watcher.observe({ type: 'longtask' });
  });
  for (let turn = 0; turn < 30; turn += 1) {
    await page.mouse.wheel(...wheel[turn % wheel.length]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  expect(await text()).not.toBe(before);
  return page.evaluate(() =>
    [...window.longTasks, ...window.watcher.takeRecords()].map(({ duration }) => duration),
  );
}

test.each(CAPTURES)('$name', async (capture) => {
  const space = workspace();
  const [tenth, whole] = [0.1, 1].map((share) => space.write(`${share}.json`, capture.make(share)));
  const server = await space.serve();
  const rounds = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const small = await open(server, capture, tenth);
    await small.page.close();
    const floorMs = await parseTime(whole);
    const { page, ms } = await open(server, capture, whole);
    rounds.push([ms, floorMs, small.ms, Math.max(0, ...(await scroll(page, capture)))]);
    await page.close();
  }
  if (process.env.DEBUG) console.log(rounds);
  const [ms, floorMs, tenthMs, longestMs] = rounds[0].map((_, figure) =>
    percentile(
      rounds.map((round) => round[figure]),
      0.5,
    ),
  );
  const name = `${capture.name}, median of ${ROUNDS}`;
  printFigure({
    name: `${name}, until usable`,
    ms,
    floor: 'JSON.parse',
    floorMs,
    target: '3x',
    met: ms <= 3 * floorMs,
  });
  printFigure({
    name: `${name}, until usable`,
    ms,
    floor: 'a tenth of it',
    floorMs: tenthMs,
    target: '12x',
    met: ms <= 12 * tenthMs,
  });
  printFigure({
    name: `${name}, worst long task under the wheel`,
    ms: longestMs,
    floor: 'a long task',
    floorMs: LONG_TASK_MS,
    target: 'none',
    met: longestMs === 0,
  });
});
