import { expect, test } from 'vitest';
import { button } from '../../support/frame';
import { chooseFile, expectWellMade, openTool } from '../../support/tools';

const shows = (page, text) => page.getByText(text).first().waitFor();

test('an address is taken apart and judged by typed, pasted and dropped lists, and never requested', async () => {
  const { page, faults, server } = await openTool('url-lookup');
  const outward = [];
  page.on(
    'request',
    (request) => request.url().startsWith(server.url) || outward.push(request.url()),
  );
  const decides = (words) =>
    expect
      .poll(() => page.getByRole('status', { name: 'Decision' }).textContent())
      .toContain(words);
  const [address, block, allow] = ['Address', 'URLBlocklist', 'URLAllowlist'].map((name) =>
    page.getByRole('textbox', { name }),
  );

  await shows(page, 'It reads as login.northwind.example');
  await decides('Blocked by URLBlocklist rule 2');
  await button(page, 'Allowed by exception').click();
  await decides('It beats files.example in the blocklist: the longer host wins.');
  await expectWellMade(page);

  await page.getByLabel('Flag imitations of').fill('kilo.example');
  await address.fill('hxxps://kilo.other[.]example/<img src=x>');
  await shows(page, 'Brand in a subdomain.');
  await shows(page, '/<img src=x>');
  await decides('No rule matches');

  await block.fill('{"URLBlocklist": ["*"], "URLAllowlist": ["other.example"]}');
  await decides('Allowed by URLAllowlist rule 1');
  await chooseFile(page, 'capture.har', '{"log":{}}');
  await shows(page, 'capture.har has no URLBlocklist or URLAllowlist.');
  expect(await block.inputValue()).toBe('*');
  await allow.evaluate((box) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['.other.example\r\n'], 'allow.txt'));
    box.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await decides('Blocked by URLBlocklist rule 1');

  await address.fill('two words');
  await shows(page, 'That is not an address');
  expect([await page.locator('.workbench :is(a, img)').count(), outward, faults]).toEqual([
    0,
    [],
    [],
  ]);
});
