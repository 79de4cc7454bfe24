import { expect, test } from 'vitest';
import { amountIn, goTo, gridRows, openApp } from '../../support/apps';
import { heading } from '../../support/browser';
import { button } from '../../support/frame';

const STUDY = '/demo/pharma/trials/HLV-301';
const field = (page, label) => page.getByLabel(label, { exact: true });
const refusal = (page) => page.locator('.app').getByRole('alert').innerText();
const open = async (page, path, title) => {
  await goTo(page, path.startsWith('/') ? path : `/demo/pharma/${path}`);
  await expect.poll(() => heading(page)).toBe(title);
};
const trail = async (page) => (
  await open(page, 'audit-logs', 'Audit trail'),
  gridRows(page, 'Audit trail')
);
const dated = (page, offset) =>
  page.evaluate((days) => {
    const when = new Date();
    when.setDate(when.getDate() + days);
    return when.toLocaleDateString('sv');
  }, offset);

async function sign(page, { submit = 'Sign and save', signer = 'Petra Rosen' } = {}) {
  await field(page, 'Reason for change').fill('<b>Source</b> checked');
  await field(page, 'Signer name').fill(signer);
  await button(page, submit).click();
}

test('a signed visit is judged by its window and audited, and the funnel follows the subjects', async () => {
  const { page } = await openApp(`${STUDY}/analytics`);
  const funnel = async () =>
    (
      await page.getByRole('list', { name: 'Enrollment funnel' }).locator('strong').allInnerTexts()
    ).map(Number);
  const before = await funnel();
  expect(before[0]).toBe(85);

  await open(page, `${STUDY}/patients`, 'MERIDIAN: Subject visits');
  await button(page, '101-001 Week 8: Due').click();
  await sign(page, { signer: 'Someone Else' });
  expect(await refusal(page)).toBe('Only Petra Rosen, who is signed in, can sign.');
  await field(page, 'Week 8 date').fill(await dated(page, 1));
  await sign(page);
  expect(await refusal(page)).toBe('A visit cannot be recorded before it has taken place.');
  const [outside, inside] = [await dated(page, -4), await dated(page, -3)];
  await field(page, 'Week 8 date').fill(outside);
  await sign(page);
  await button(page, '101-001 Week 8: Out of window').click();
  await field(page, 'Week 8 date').fill(inside);
  await sign(page);
  await button(page, '101-001 Week 8: Done').waitFor();

  await field(page, 'Filter by status').selectOption('Consented');
  await page.getByRole('button', { name: /^Randomize \d/ }).click();
  await sign(page);
  await open(page, `${STUDY}/analytics`, 'MERIDIAN: Enrollment');
  expect((await funnel()).map((each, stage) => each - before[stage])).toEqual([0, 0, 1, 0, 0]);
  expect((await trail(page)).slice(0, 3)).toMatchObject([
    { 'Old value': 'Consented', 'New value': 'Randomized' },
    {
      Record: 'Subject 101-001',
      'Old value': outside,
      'New value': inside,
      Signer: 'Petra Rosen',
      Meaning: 'Authorship',
      Reason: '<b>Source</b> checked',
    },
    { 'Old value': '–', 'New value': outside },
  ]);
});

test('the reporting clock follows the answers, and the study switcher scopes the screens', async () => {
  const { page } = await openApp('/demo/pharma/adverse-events');
  const clock = () => page.getByRole('status', { name: 'Reporting clock' }).innerText();
  expect(await clock()).toContain('No expedited report');
  await field(page, 'Requires or prolongs hospitalization').check();
  expect(await clock()).toMatch(/15-day expedited report.*13 days left/s);
  await field(page, 'Life-threatening').check();
  expect(await clock()).toMatch(/7-day expedited report.*5 days left/s);
  await field(page, 'Causality').selectOption('Unlikely');
  expect(await clock()).toContain('No expedited report');
  await field(page, 'Causality').selectOption('Probable');
  await field(page, 'Expectedness').selectOption('Expected');
  expect(await clock()).toContain('No expedited report');
  await field(page, 'Expectedness').selectOption('Unexpected');
  await sign(page, { submit: 'Sign assessment' });
  const cases = page.getByRole('list', { name: 'Cases' }).getByRole('button');
  expect(await cases.first().innerText()).toContain('7-day · 5 days left');

  expect(await cases.count()).toBe(12);
  await field(page, 'Study scope').selectOption('HLV-204');
  expect(await cases.count()).toBe(3);
  await page.getByRole('link', { name: 'Sites', exact: true }).click();
  await expect.poll(() => heading(page)).toBe('LANTERN: Sites');
  await field(page, 'Study scope').selectOption('HLV-312');
  await expect.poll(() => heading(page)).toBe('HARBOR: Sites');
  expect(
    (await trail(page)).slice(0, 4).map((row) => [row.Field, row['Old value'], row['New value']]),
  ).toEqual([
    ['State', 'Intake', 'Medical review'],
    ['Causality', 'Possible', 'Probable'],
    ['Requires or prolongs hospitalization', 'No', 'Yes'],
    ['Life-threatening', 'No', 'Yes'],
  ]);

  // The seeded history must not be rewritten to match the changed case.
  const entries = await gridRows(page, 'Audit trail');
  await page.reload();
  expect(await gridRows(page, 'Audit trail')).toEqual(entries);
});

test('a call takes its samples from the lot, within consent and limits, and spend stops at the cap', async () => {
  const { page } = await openApp('/demo/pharma/samples');
  await field(page, 'Territory scope').selectOption('Atlantic');
  const stock = async () => (await gridRows(page, 'Lots')).map((lot) => amountIn(lot['On hand']));
  const before = await stock();
  await open(page, 'calls', 'Call reports');
  await field(page, 'Healthcare professional').selectOption('Dr. Miriam Achterberg');
  await field(page, 'Call notes').fill('Reviewed dosing.');
  await field(page, 'Call channel').selectOption('Email');
  await button(page, 'Submit call').click();
  expect(await refusal(page)).toBe(
    'Dr. Miriam Achterberg has not consented to this channel: Email.',
  );
  await field(page, 'Call channel').selectOption('In person');
  await field(page, 'Sample packs').fill('13');
  await button(page, 'Submit call').click();
  expect(await refusal(page)).toBe('The limit is 12 packs a call.');
  await field(page, 'Sample packs').fill('12');
  await button(page, 'Submit call').click();
  expect(await refusal(page)).toBe('The practitioner must sign for the samples.');
  await field(page, 'The practitioner signed for the samples').check();
  await button(page, 'Submit call').click();
  await open(page, 'samples', 'Sample accountability');
  expect((await stock()).map((packs, lot) => before[lot] - packs)).toEqual([12, 0, 0, 0]);

  await open(page, 'speaker-bureau', 'Speaker bureau');
  await button(page, 'Book Dr. Miriam Achterberg').click();
  await sign(page);
  await open(page, 'spend-tracking', 'Transparency spend');
  await button(page, 'Record transfer').click();
  await field(page, 'Recipient').selectOption('Dr. Miriam Achterberg');
  await field(page, 'Nature of payment').selectOption('Consulting fee');
  await field(page, 'Amount').fill('500.01');
  await sign(page);
  expect(await refusal(page)).toBe(
    'Dr. Miriam Achterberg has $500.00 left under the $25,000 annual cap.',
  );
});
