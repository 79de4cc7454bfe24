import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, go } from '../support/frame';
import { visitPortal } from '../support/portal';

test("the export has this browser's timings, its measures, and the last 20 resources of a long visit", async () => {
  const { page } = await visitPortal('/demo/healthcare');
  await button(page, 'Performance').click();
  await button(page, 'Export').waitFor();
  // More than the 250 that a browser records unasked.
  await page.evaluate(async () => {
    const call = async (number) => (await fetch(`/api/health?${number}`)).text();
    await Promise.all(Array.from({ length: 250 }, (_, index) => call(-index)));
    for (let number = 1; number <= 25; number += 1) await call(number);
    performance.measure('search', { start: 0, duration: 12 });
  });
  await expect
    .poll(() => page.evaluate(() => performance.getEntriesByType('resource').at(-1).name))
    .toMatch(/\?25$/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  const timings = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(download.suggestedFilename()).toBe(`performance-${timings.timestamp}.json`);
  const ms = expect.any(Number);
  expect(timings).toEqual({
    url: page.url(),
    timestamp: ms,
    metrics: {
      dnsLookup: ms,
      tcpConnection: ms,
      tlsNegotiation: 0,
      ttfb: ms,
      domContentLoaded: ms,
      pageLoadComplete: ms,
      firstPaint: ms,
      firstContentfulPaint: ms,
      largestContentfulPaint: ms,
      totalLoadTime: await page.evaluate(
        () => performance.getEntriesByType('navigation')[0].duration,
      ),
    },
    resourceTimings: Array.from({ length: 20 }, (_, index) => ({
      name: new URL(`/api/health?${index + 6}`, page.url()).href,
      type: 'fetch',
      duration: ms,
      size: expect.any(Number),
    })),
    measures: [{ name: 'search', duration: 12 }],
    userAgent: await page.evaluate(() => navigator.userAgent),
  });
});

test('it opens and closes, grades the load time, and is gone with perf=false', async () => {
  const { page } = await visitPortal('/demo/healthcare');
  const overlay = page.getByRole('complementary', { name: 'Page timings' });
  for (const [duration, grade] of [
    [999, 'Excellent'],
    [1000, 'Good'],
    [2999, 'Good'],
    [3000, 'Fair'],
    [4999, 'Fair'],
    [5000, 'Poor'],
  ]) {
    await page.evaluate(
      (value) =>
        void Object.defineProperty(PerformanceNavigationTiming.prototype, 'duration', {
          value,
          configurable: true,
        }),
      duration,
    );
    await button(overlay, 'Performance').press('Enter');
    await overlay.getByText(grade, { exact: true }).waitFor();
    expect(await overlay.locator('dd').last().innerText()).toBe(`${duration} ms`);
    await button(overlay, 'Performance').press('Enter');
    expect(await overlay.locator('dd').count()).toBe(0);
  }
  await go(page, '/demo/healthcare/medications?perf=false');
  await overlay.waitFor({ state: 'detached' });
});
