import { expect, test } from 'vitest';
import { button } from '../../support/frame';
import { chooseFile, downloaded, expectWellMade, openTool } from '../../support/tools';

const shows = (page, text) => page.getByText(text).first().waitFor();

test('a preset, changed, downloads in each format with typed text intact', async () => {
  const { page, faults } = await openTool('config-generator');
  const save = async (format) => {
    await page.getByLabel('Format').selectOption(format);
    return downloaded(page, 'Download');
  };
  const rule = 'a.example/?q="</string>"&é\\';
  await button(page, 'Locked down').click();
  await shows(page, 'Play and assess with --guided.');
  await shows(page, "not the operating system's screenshots");
  await page.getByLabel('Printing').selectOption('Not set');
  await page.getByLabel('Blocked addresses').fill(rule);
  const json = JSON.parse((await save('JSON')).bytes);
  expect(json).toMatchObject({
    URLBlocklist: [rule],
    RemoteDebuggingAllowed: false,
    ExtensionInstallBlocklist: ['*'],
  });
  expect(json).not.toHaveProperty('PrintingEnabled');

  await page.getByLabel('Browser', { exact: true }).selectOption('Edge');
  expect((await save('.reg')).bytes.toString('utf16le')).toMatch(
    /^\uFEFFWindows[^]*Microsoft\\Edge[^]*"InPrivateModeAvailability"=dword:00000001/,
  );
  const { name, bytes } = await save('plist');
  const first = await page.evaluate(
    (xml) =>
      new DOMParser().parseFromString(xml, 'text/xml').querySelector('array').textContent.trim(),
    bytes.toString(),
  );
  expect([name, first]).toEqual(['com.microsoft.Edge.plist', rule]);

  await button(page, 'Reset choices').click();
  expect(await page.getByLabel('The file').inputValue()).toContain('PrintingEnabled');
  expect(faults).toEqual([]);
});

test('an assessment sets policies for what it left exposed, and names what none can stop', async () => {
  const { page, faults } = await openTool('config-generator');
  await button(page, 'From an assessment').click();
  await button(page, 'Try a sample').click();
  await page
    .getByRole('list', { name: 'No policy stops these' })
    .getByText('SQL Injection')
    .waitFor();
  await expectWellMade(page);
  await chooseFile(page, 'capture.har', '{"log":{}}');
  await shows(page, 'capture.har is not an assessment');
  expect(JSON.parse(await page.getByLabel('The file').inputValue())).toMatchObject({
    DownloadRestrictions: 3,
    AllowFileSelectionDialogs: false,
  });
  expect(faults).toEqual([]);
});
