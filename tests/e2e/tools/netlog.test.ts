import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { button } from '../../support/frame';
import { chooseFile, expectWellMade, openTool } from '../../support/tools';

test('a failed request is followed to its socket, and a cut-off file opens with its markup as text', async () => {
  const { page, faults } = await openTool('netlog');
  const rows = page.getByRole('listbox').getByRole('option');
  const shows = (text) => page.getByText(text).first().waitFor();
  await button(page, 'Try a sample').click();
  await button(page, 'Failed requests 4').click();
  await shows('4 of 11 requests');

  await button(page, 'Errors').click();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Its policy may block it' })
    .getByRole('button', { name: '1 request' })
    .click();
  await shows('1 of 11 requests');
  await rows.click();
  for (const name of [/^HTTP_STREAM_JOB \d/, /^SSL_CONNECT_JOB \d/, /^SOCKET \d/]) {
    await page.getByRole('list', { name: 'Events' }).getByRole('button', { name }).click();
    await page.getByRole('heading', { name }).waitFor();
  }
  await shows('X-Blocked-Category: personal-storage');
  await expectWellMade(page);
  await button(page, 'Back to the last source').click();
  await shows('net_error: ERR_TUNNEL_CONNECTION_FAILED (-111)');

  await button(page, 'Sockets').click();
  await page.getByLabel('Search sockets').fill('403 forbidden');
  await shows('0 of 5 sockets');
  await page.getByLabel('In events and parameters').check();
  await shows('1 of 5 sockets');
  await button(page, 'Failed lookups 1').click();
  await shows('1 of 6 lookups');
  await button(page, 'Proxy').click();
  await shows('pac_url: http://wpad.fernbrook.example/proxy.pac');

  const markup = '<img src=x onerror=alert(1)>';
  await chooseFile(
    page,
    'cut.json',
    gzipSync(
      readFileSync('fixtures/samples/office-netlog.json', 'utf8')
        .replace('HIGHEST', markup)
        .slice(0, 6000),
    ),
  );
  await shows('The file is cut off');
  await rows.filter({ hasText: 'Unfinished' }).click();
  await shows(markup);
  expect([await page.locator('.workbench img').count(), faults]).toEqual([0, []]);
});
