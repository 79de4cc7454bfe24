import { expect, test } from 'vitest';
import { button } from '../../support/frame';
import { entry, har } from '../../support/har';
import { chooseFile, expectWellMade, openTool } from '../../support/tools';

const card = (page, name) => page.getByRole('treeitem', { name });
const chosen = (page) => page.getByRole('treeitem', { selected: true });

async function find(page, words) {
  await page.getByLabel('Search the map').fill(words);
  await page.keyboard.press('Enter');
  const [map, box] = [await page.getByRole('tree').boundingBox(), await chosen(page).boundingBox()];
  expect([
    box.x >= map.x,
    box.y >= map.y,
    box.x + box.width <= map.x + map.width,
    box.y + box.height <= map.y + map.height,
  ]).not.toContain(false);
}

test("the portal's map pans, zooms, is searched and walked by keys, and opens a page", async () => {
  const { page, faults } = await openTool('cartographer');
  const root = card(page, 'The portal');
  await root.hover();
  const before = await root.boundingBox();
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 + 40, before.y + before.height / 2, {
    steps: 2,
  });
  await page.mouse.up();
  await expect.poll(async () => (await root.boundingBox()).x - before.x).toBeGreaterThan(38);
  expect(await chosen(page).count()).toBe(0);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await root.boundingBox()).width).toBeGreaterThan(before.width);

  await find(page, 'har viewer');
  expect(await page.getByRole('link', { name: 'Open the page' }).getAttribute('href')).toBe(
    '/tools/harviewer',
  );
  await expectWellMade(page);
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await page.getByRole('treeitem', { name: 'ToolTime', selected: true, expanded: false }).waitFor();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await page.waitForURL('**/tools/harviewer');
  expect(faults).toEqual([]);
});

test('a HAR is mapped by host and by site, and one host is found among hundreds', async () => {
  const { page, faults } = await openTool('cartographer');
  await button(page, 'Who loads whom').click();
  await button(page, 'Try a sample').click();
  await page.getByText('6 third-party hosts').waitFor();
  await button(page, 'Sites').click();
  await card(page, 'metricbee.example').click();
  await page
    .getByRole('region', { name: 'Loads' })
    .getByRole('button', { name: 'pixelmoth.example 1 request, by script' })
    .waitFor();
  await expectWellMade(page);

  const many = Array.from({ length: 400 }, (_, index) =>
    entry(`https://ad${index}.example/`, { _initiator: 'https://news.example/' }),
  );
  await chooseFile(page, 'news.har', JSON.stringify(har(entry('https://news.example/'), ...many)));
  await page.getByText('400 third-party hosts').waitFor();
  await find(page, 'ad399');
  expect([await chosen(page).getAttribute('title'), faults]).toEqual(['ad399.example', []]);
});
