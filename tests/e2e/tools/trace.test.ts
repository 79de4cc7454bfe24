import { expect, test } from 'vitest';
import { button } from '../../support/frame';
import { chooseFile, expectWellMade, openTool } from '../../support/tools';
import { edge, slice } from '../../support/trace';

const shows = (page, text) => page.getByText(text).first().waitFor();
const chartOf = (page) => page.getByRole('application', { name: 'Flame chart' });
const detail = (page) =>
  expect.poll(() => page.getByRole('region', { name: 'Slice' }).textContent());

test('the sample has named threads, long tasks, a search and screenshots', async () => {
  const { page, faults } = await openTool('trace');
  await button(page, 'Try a sample').click();
  await chartOf(page)
    .getByRole('button', { name: /CrRendererMain Renderer/ })
    .waitFor();
  await button(page, 'Long tasks').click();
  const tasks = page.getByRole('listbox', { name: 'Long tasks' }).getByRole('option');
  await tasks.first().click();
  expect(await tasks.count()).toBe(3);
  await detail(page).toMatch(/RunTaskLong task.*Total212 ms/);

  await page.getByLabel('Search slices').fill('REVIEWS.JS');
  await shows(page, '0 matches');
  await page.getByLabel('In arguments').check();
  await page.getByLabel('Search slices').press('Enter');
  await shows(page, '1 of 2 matches');
  await detail(page).toMatch(/^EvaluateScript.*data\.url.*reviews\.js/);
  await button(page, 'Previous match').click();
  await shows(page, '2 of 2 matches');
  await expectWellMade(page);

  await button(page, 'Zoom to the slice').click();
  await button(page, 'Show it all').click();
  await page.getByRole('group', { name: 'Screenshots' }).getByRole('button').last().click();
  await button(page, 'Previous screenshot').click();
  await shows(page, 'Screenshot 4 of 5');
  await expect
    .poll(() => page.getByAltText('What the screen showed').evaluate((image) => image.naturalWidth))
    .toBe(320);
  expect(faults).toEqual([]);
});

test('the chart is painted, and follows the keys, the wheel, a drag and the overview', async () => {
  const { page, faults } = await openTool('trace');
  const markup = '<img src=x onerror="document.title=1">';
  await chooseFile(
    page,
    'a.json',
    JSON.stringify([slice('outer', 0, 1e6), slice(markup, 5e5, 25e4), edge('E', 0)]),
  );
  await shows(page, 'Ignored, since nothing had begun: 1 end event.');
  const chart = chartOf(page);
  const inView = () =>
    expect.poll(async () =>
      (await page.getByLabel('Time in view').innerText())
        .match(/[\d,.]+/g)
        .map((ms) => Math.round(ms.replace(',', '') / 10) * 10),
    );
  /** Of the second row, at shares of the width. */
  const opacity = (...shares) =>
    expect.poll(() =>
      page
        .locator('canvas')
        .evaluate(
          (canvas, each) =>
            each.map(
              (share) =>
                canvas.getContext('2d').getImageData(share * canvas.width, 43, 1, 1).data[3],
            ),
          shares,
        ),
    );
  async function drag(target, from, to = from) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    await page.mouse.move(x + from * width, y + Math.min(50, height / 2));
    await page.mouse.down();
    await page.mouse.move(x + to * width, y + Math.min(50, height / 2));
    await page.mouse.up();
  }

  await opacity(0.4, 0.6, 0.8).toEqual([0, 255, 0]);
  await drag(page.locator('canvas'), 0.6);
  await detail(page).toContain(`${markup}Total250 msSelf250 ms`);
  await chart.press('f');
  await inView().toEqual([380, 880]);
  await opacity(0.2, 0.4, 0.8).toEqual([0, 255, 0]);
  await chart.press('0');
  await drag(page.getByRole('img', { name: 'Overview' }), 0.2, 0.6);
  await inView().toEqual([200, 600]);
  await chart.press('ArrowRight');
  await inView().toEqual([260, 660]);
  await drag(page.locator('canvas'), 0.75, 0.25);
  await inView().toEqual([460, 860]);
  await page.mouse.wheel(0, -400 * Math.LN2);
  await inView().toEqual([510, 710]);

  await page.getByLabel('Search slices').fill('outer');
  await opacity(0.5).toEqual([0x33]);
  await chart.getByRole('button').click();
  await opacity(0.5).toEqual([0]);
  await chooseFile(page, 'b.json', '{"traceEvents":[]}');
  await shows(page, 'This trace has no slices to draw.');
  expect(faults).toEqual([]);
});
