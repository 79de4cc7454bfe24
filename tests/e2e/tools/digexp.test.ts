import { expect, test } from 'vitest';
import { button } from '../../support/frame';
import { chooseFile, downloaded, expectWellMade, openTool } from '../../support/tools';

const shows = (page, text) => page.getByText(text).first().waitFor();

test('a run is measured, saved, exported and compared with an imported one', async () => {
  const { page, faults } = await openTool('digexp');
  const parts = [];
  page.on('request', (request) => request.url().includes('/probes/page/') && parts.push(request));
  await page.getByLabel('Rounds').selectOption('10');
  await page.getByLabel('Transfer size').selectOption('100000');
  await button(page, 'Start test').click();
  await button(page, 'Save run').click();
  await page.getByLabel('Name').fill('<b>Office</b>');
  await button(page, 'Save').click();
  await shows(page, '<b>Office</b>: 10 rounds of 100 kB');
  expect(parts).toHaveLength(5 * 11);

  await page.reload();
  const file = JSON.parse((await downloaded(page, 'Export')).bytes.toString());
  const [own] = file.runs;
  const slow = {
    ...own,
    name: 'Proxy',
    samples: { ...own.samples, latency: own.samples.latency.map((ms) => ms + 60_000) },
  };
  await chooseFile(page, 'both.json', JSON.stringify({ ...file, runs: [own, slow] }));
  await shows(page, 'Imported 1 run');
  expect(
    await page.getByRole('table', { name: 'Medians' }).locator('.badge').allInnerTexts(),
  ).toEqual(['Slower', ...Array(3).fill('Within the noise')]);

  await chooseFile(page, 'shop.har', '{"log":{}}');
  await shows(page, 'shop.har is not a file of saved runs');
  await button(page, 'Proxy').click();
  await shows(page, 'Proxy: 10 rounds');
  await expectWellMade(page);
  await button(page, 'Delete Proxy').click();
  await button(page, 'Delete').click();
  await page.getByRole('table', { name: 'Medians' }).waitFor({ state: 'detached' });
  expect(faults).toEqual([]);
});

test('Stop keeps the whole rounds, and a page that lacks a part is not timed', async () => {
  const { page } = await openTool('digexp');
  let pings = 0;
  await page.route('**/probes/ping', (route) => ((pings += 1) <= 3 ? route.continue() : undefined));
  await button(page, 'Start test').click();
  await shows(page, '2 of 20 rounds');
  await button(page, 'Stop').click();
  await shows(page, 'Not saved: 2 rounds');
  expect(await page.getByRole('alert').count()).toBe(0);

  await page.unrouteAll();
  await page.route('**/2.svg', (route) => route.abort());
  await button(page, 'Start test').click();
  await shows(page, 'The test page did not arrive whole.');
});
