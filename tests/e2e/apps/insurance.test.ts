import { expect, test } from 'vitest';
import { amountIn, goTo, gridRows, openApp } from '../../support/apps';
import { button } from '../../support/frame';

const field = (page, label) => page.getByRole('dialog').getByLabel(label, { exact: true });
const info = (page, label) => page.locator(`.info-bar dt:text-is("${label}") + dd`).innerText();
const refusal = (page) => page.getByRole('dialog').getByRole('alert').innerText();
const total = (values) => values.reduce((sum, value) => sum + value, 0);

async function send(page, label, value, submit) {
  await field(page, label).fill(value);
  await button(page, submit).click();
}

test('a payment must fit the reserve and the authority, and incurred is paid plus outstanding', async () => {
  const { page } = await openApp('/demo/insurance/claims');
  const injury = async () => (await gridRows(page, 'Exposures'))[1];
  await button(page, 'New Payment').click();
  await field(page, 'Exposure').selectOption('Bodily Injury');
  await send(page, 'Payment amount', '41,850.01', 'Issue Payment');
  expect(await refusal(page)).toBe(
    'Only $41,850.00 is reserved for Bodily Injury. Raise the reserve first.',
  );
  await send(page, 'Payment amount', '30000', 'Issue Payment');
  expect(await refusal(page)).toBe('$30,000.00 is over your payment authority of $25,000.00.');
  await button(page, 'Cancel').click();

  await goTo(page, '/demo/insurance/admin');
  await button(page, 'Edit Diane Kowalski').click();
  await send(page, 'Payment limit', '30000', 'Save');
  await goTo(page, '/demo/insurance/claims');
  await button(page, 'New Payment').click();
  await field(page, 'Exposure').selectOption('Bodily Injury');
  await send(page, 'Payment amount', '30000', 'Issue Payment');
  expect(await injury()).toMatchObject({
    Paid: '$33,150.00',
    Outstanding: '$11,850.00',
    Incurred: '$45,000.00',
  });

  await button(page, 'Set Reserve').click();
  await field(page, 'Exposure').selectOption('Bodily Injury');
  await send(page, 'New reserve', '216,851', 'Save');
  expect(await refusal(page)).toBe('Only $216,850.00 is left of the Bodily Injury limit.');
  await send(page, 'New reserve', '100,001', 'Save');
  expect(await refusal(page)).toBe('$100,001.00 is over your reserve authority of $100,000.00.');
  await send(page, 'New reserve', '20,000', 'Save');
  expect(await injury()).toMatchObject({ Outstanding: '$20,000.00', Incurred: '$53,150.00' });
  expect((await gridRows(page, 'Financial history'))[0]).toMatchObject({
    Type: 'Reserve',
    Amount: '$8,150.00',
  });
});

test('the fraud score follows its indicators and the watch list, and a referral holds payments', async () => {
  const { page } = await openApp('/demo/insurance/fraud');
  const score = () => page.getByRole('figure', { name: 'Fraud score' }).innerText();
  expect(await score()).toBe('100');
  await page
    .getByRole('img', { name: 'CLM-70105 shares parties with CLM-70112, CLM-70117, CLM-70124' })
    .waitFor();
  await button(page, 'Clear Late notice').click();
  expect(await score()).toBe('87');
  await goTo(page, '/demo/insurance/providers');
  await page.getByLabel('Watch Quickline Collision').uncheck();
  await page.getByLabel('Watch Apexa Spine Clinic').uncheck();
  await goTo(page, '/demo/insurance/fraud');
  expect(await score()).toBe('61');

  await button(page, 'Refer to SIU').click();
  await send(page, 'Reason for referral', '<b>Same phone</b>', 'Send Referral');
  await page.getByRole('link', { name: 'Send file to SIU' }).click();
  await page.getByText('<b>Same phone</b>').waitFor();
  await button(page, 'New Payment').click();
  await send(page, 'Payment amount', '1', 'Issue Payment');
  expect(await refusal(page)).toBe('Payments are on hold while SIU has this claim.');
});

test('the chain ladder develops the triangle, and an override moves only the years that it reaches', async () => {
  const { page } = await openApp('/demo/insurance/actuarial');
  const years = () => gridRows(page, 'Loss triangle');
  const before = await years();
  const at = (rows, age) => total(rows.map((row) => amountIn(row[age])));
  const tail = amountIn(before[0].Reported) / amountIn(before[0][108]);
  let ultimate = amountIn(before[8][12]) * tail;
  for (let step = 1; step < 9; step += 1) {
    const seen = before.slice(0, 9 - step);
    ultimate *= at(seen, 12 * step + 12) / at(seen, 12 * step);
  }
  expect([before[8].Ultimate, before[8].IBNR].map(amountIn)).toEqual([
    Math.round(ultimate),
    Math.round(ultimate) - amountIn(before[8].Reported),
  ]);

  await page.getByRole('button', { name: 'factor 12-24' }).click();
  await send(page, 'Selected factor', '2', 'Save');
  const after = await years();
  expect(amountIn(after[8][24])).toBe(2 * amountIn(before[8][12]));
  expect(after.slice(0, 8)).toEqual(before.slice(0, 8));
  await button(page, 'Reset Factors').click();
  expect(await years()).toEqual(before);
  await button(page, 'Incurred').click();
  expect((await years())[8][12]).toBe(before[8].Reported);
});

test('an endorsement is charged pro rata, a rated risk binds into a policy, and the tower shares a loss', async () => {
  const { page } = await openApp('/demo/insurance/policies');
  await button(page, 'Change Policy').click();
  await field(page, 'Coverage').selectOption('Bodily Injury');
  await send(page, 'New limit', '500,000', 'Issue Endorsement');
  // $840 becomes $1,273 a year, and 219 of the 365 days are left.
  expect((await gridRows(page, 'Endorsements'))[1]['Written premium']).toBe('$260');

  await goTo(page, '/demo/insurance/underwriting');
  await page.getByLabel('Construction').selectOption('Frame');
  await button(page, 'Bind').click();
  await button(page, 'Issue Policy').click();
  await page.getByRole('link', { name: 'POL-440261' }).click();
  expect(await gridRows(page, 'Coverages')).toEqual([
    {
      Coverage: 'Building and Contents',
      Limit: '$2,400,000',
      Deductible: '$2,500',
      'Annual premium': '$15,819',
    },
  ]);
  expect(await info(page, 'Insured')).toBe('Copperkettle Brewing');

  await goTo(page, '/demo/insurance/reinsurance');
  expect((await gridRows(page, 'Layers')).map(({ Recovery }) => amountIn(Recovery))).toEqual([
    0, 5e6, 25e6, 13.5e6,
  ]);
});
