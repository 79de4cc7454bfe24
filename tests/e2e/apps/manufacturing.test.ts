import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { goTo, openApp } from '../../support/apps';
import { button } from '../../support/frame';

test('spec sheets filter, change units and download as a datasheet', async () => {
  const { page } = await openApp('/demo/manufacturing/capabilities');
  await page.getByLabel('Search machines').fill('trunnion');
  const sheets = page.getByRole('list', { name: 'Machines' }).getByRole('listitem');
  expect(await sheets.allInnerTexts()).toEqual([expect.stringContaining('30 × 25 × 20 in')]);
  await button(page, 'Metric').click();
  expect(await sheets.innerText()).toContain('762 × 635 × 508 mm');

  await button(page, 'Materials').click();
  await button(page, 'Inch').click();
  await button(page, 'Datasheet for Titanium Ti-6Al-4V').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download datasheet').click(),
  ]);
  expect(download.suggestedFilename()).toBe('DS-203-inch.txt');
  expect(readFileSync(await download.path(), 'utf8')).toContain(
    'Tensile strength: 138 ksi\nDensity: 0.160 lb/in³\nService limit: 662 °F',
  );
});

test('a quote needs a fit drawing, keeps only its name and size, and shows on the home page', async () => {
  const { page } = await openApp('/demo/manufacturing/services');
  const request = page.getByRole('region', { name: 'Request a quote' });
  const attach = (name, size) =>
    page.getByLabel('Attach drawing').setInputFiles({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.alloc(size, 'GEOMETRY'),
    });
  await page.getByLabel('Part name').fill('<b>Zebra</b>');
  await page.getByLabel('Quantity').fill('2');
  await button(page, 'Send request').click();
  await request.getByText('Attach a model or drawing first.').waitFor();

  await attach('Bracket.STEP', 2048);
  for (const [name, size, refusal] of [
    ['photo.png', 10, 'photo.png is not a type that we can quote from.'],
    ['blank.dxf', 0, 'blank.dxf is empty.'],
    ['huge.stp', 25 * 1024 * 1024 + 1, 'huge.stp is over the limit of 25 MB.'],
  ]) {
    await attach(name, size);
    await request.getByText(refusal).waitFor();
    expect(await request.getByRole('status').innerText()).toBe('Attached: Bracket.STEP, 2 KB');
  }
  await button(page, 'Send request').click();
  // $850 of setup, and two parts at 90% of 0.6 hours and $140 an hour.
  expect(await request.getByRole('status').innerText()).toBe(
    'Quote Q-24119 is in, with an estimate of $1,001.20.',
  );
  const kept = await page.evaluate(() => JSON.parse(localStorage.demoportal_visitor));
  expect(kept['manufacturing.quotes'].added[0].file).toEqual({ name: 'Bracket.STEP', size: 2048 });

  await goTo(page, '/demo/manufacturing');
  expect(
    await page
      .getByRole('region', { name: 'Your quotes' })
      .getByRole('listitem')
      .first()
      .innerText(),
  ).toMatch(/Q-24119.*<b>Zebra<\/b>.*Bracket\.STEP, 2 KB.*\$1,001/s);
});
