import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { button } from '../../support/frame';
import { entry, har } from '../../support/har';
import { chooseFile, downloaded, expectWellMade, openTool } from '../../support/tools';

const rows = (page) => page.getByRole('listbox', { name: 'Requests' }).getByRole('option');
const shows = (page, text) => page.getByText(text).first().waitFor();

test('the sample has findings, filters, details and messages, and is exported without its secrets', async () => {
  const { page, faults } = await openTool('harviewer');
  await button(page, 'Try a sample').click();
  await expect
    .poll(() => page.getByRole('group', { name: 'Findings' }).getByRole('button').allTextContents())
    .toEqual(['Failed 3', 'Slower than 1 s 2', 'Redirect chains 1', 'With secrets 8']);

  await button(page, 'Redirect chains 1').click();
  await shows(page, '3 of 25 requests');
  await rows(page).first().click();
  await page.keyboard.press('ArrowDown');
  await shows(page, '302 Found');
  expect(
    await page.getByRole('list', { name: 'Redirect chain' }).getByRole('listitem').count(),
  ).toBe(3);
  await expectWellMade(page);
  await button(page, 'Redirect chains 1').click();

  await page.getByLabel('Page', { exact: true }).selectOption('page_2');
  await shows(page, '6 of 25 requests');
  await page.getByLabel('Search requests').fill('INSTOCK');
  await shows(page, '0 of 25 requests');
  await page.getByLabel('In headers and bodies').check();
  await shows(page, '1 of 25 requests');
  await rows(page).click();
  await button(page, 'Messages').click();
  await shows(page, '{"id":41,"inStock":6}');

  const { name, bytes } = await downloaded(page, 'Export redacted');
  expect(bytes.toString()).not.toMatch(/9f2c41d0|at7h3k9d|pa55word|pk4demo|c5rf7k2m/);
  await chooseFile(page, name, bytes);
  await shows(page, 'shop-redacted.har');
  await button(page, 'With secrets 0').waitFor();
  await shows(page, '25 of 25 requests');
  expect(faults).toEqual([]);
});

test('a long, gzipped, cut-off file draws only what is in view, and its markup stays text', async () => {
  const { page, faults } = await openTool('harviewer');
  const sent = [];
  page.on('request', (request) => request.postData() && sent.push(request.url()));
  const markup = '<img src=x onerror="document.title=1">';
  const text = JSON.stringify(
    har(
      ...Array.from({ length: 5000 }, (_, index) =>
        entry(`https://a.example/${index}`, {
          response: { status: 200, content: { mimeType: 'text/html', text: markup } },
        }),
      ),
    ),
  );
  await chooseFile(page, 'long.har', gzipSync(text.slice(0, -30)));
  await shows(page, '4,999 of 4,999 requests');
  await shows(page, 'The file is cut off');
  expect(await rows(page).count()).toBeLessThan(40);
  await page.getByRole('listbox').press('End');
  await rows(page).filter({ hasText: '/4998' }).waitFor();
  await button(page, 'Response').click();
  await shows(page, markup);
  expect([await page.locator('.workbench img').count(), faults, sent]).toEqual([0, [], []]);
});

test('a drop and a paste open too, and the wrong kind of file is named while the last one stays', async () => {
  const { page } = await openTool('harviewer');
  const give = (type, text) =>
    page.evaluate(
      ([how, content]) => {
        const data = new DataTransfer();
        if (how === 'drop') data.items.add(new File([content], 'dropped.har'));
        else data.setData('text/plain', content);
        document.body.dispatchEvent(
          how === 'drop'
            ? new DragEvent(how, { dataTransfer: data, bubbles: true })
            : new ClipboardEvent(how, { clipboardData: data, bubbles: true }),
        );
      },
      [type, text],
    );
  await give('drop', JSON.stringify(har(entry('/relative'))));
  await shows(page, '1 of 1 request');
  await give('paste', '{"traceEvents":[]}');
  await shows(
    page,
    'The pasted text is not a HAR file: it is a trace. Open it in the Trace Viewer.',
  );
  expect(await rows(page).count()).toBe(1);
});
