import { expect, test } from 'vitest';
import { button } from '../support/frame';
import { openPortal } from '../support/portal';

test("a customer's test values replace the made-up ones: an admin's for everyone, and a visitor's own before those", async () => {
  const { space, page } = await openPortal('/demo/crm/account/A-1001', {
    files: { 'team.csv': '\uFEFFOur values;\r\nCard number;IBAN\r\n0400 0012;GB00 TEAM\r\n' },
  });
  const record = page.getByRole('region', { name: 'Billing and terms' });
  const exported = async () => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Export CSV' }).click(),
    ]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  };
  await button(page, 'Reveal').click();
  expect(
    (await space.run('admin', 'test-values', 'import', 'team.csv', '--json')).json.values,
  ).toEqual({ card: ['0400 0012'], iban: ['GB00 TEAM'] });
  await record.getByText('0400 0012').waitFor();

  await button(page, 'Own test values').click();
  const choose = (text) =>
    page
      .getByLabel('Import test values')
      .setInputFiles({ name: 'own.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await choose('Card number\n4.1E+15');
  await record.getByText('has rounded a long number').waitFor();
  await choose('Card number\n=1+1');
  await record.getByText('=1+1').waitFor();
  expect(await exported()).toContain('IBAN,GB00 TEAM\r\nCredit card number,"\'=1+1"');

  await button(page, 'Use made-up values').click();
  await space.run('admin', 'test-values', 'clear');
  await record.getByText(/^GB\d\d DEMO/).waitFor();
});
