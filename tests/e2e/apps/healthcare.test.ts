import { expect, test } from 'vitest';
import { goTo, gridRows, openApp } from '../../support/apps';
import { heading } from '../../support/browser';
import { button } from '../../support/frame';

const at = (screen) => `/demo/healthcare/${screen}`;
const choose = (page, label, option) =>
  page.getByLabel(label, { exact: true }).selectOption(option);
const alertOf = (page) => page.locator('.app').getByRole('alert').innerText();
const press = (page, name) => button(page, name).click();
const medications = async (page) => (
  await goTo(page, at('medications')),
  (await gridRows(page, 'Home medications')).map(({ Medication }) => Medication)
);
const cellsOf = (page, name) =>
  page
    .locator('.matrix tr', { has: button(page, name) })
    .locator('td')
    .allInnerTexts();

test('an allergy blocks an order until there is a reason, even one recorded after the order was added', async () => {
  const { page } = await openApp(at('orders'));
  const warning = page.getByRole('dialog', { name: 'Allergy warning' });
  await page.getByLabel('Search catalog').fill('antibiotic');
  await press(page, 'Add Amoxicillin 500 mg capsule');
  expect(await warning.innerText()).toContain('allergic to Penicillin (anaphylaxis)');
  await press(page, 'Override and keep');
  expect(await alertOf(page)).toBe('Override reason is required.');
  await press(page, 'Cancel');
  expect(await button(page, 'Sign orders').isDisabled()).toBe(true);
  await press(page, 'Add Doxycycline 100 mg capsule');

  await goTo(page, at('allergies'));
  await choose(page, 'Agent', 'Tetracyclines');
  await choose(page, 'Reaction', 'rash');
  await press(page, 'Add allergy');
  expect(await page.getByRole('region', { name: 'Allergies' }).innerText()).toBe(
    'Allergies: Tetracyclines (rash), Penicillin (anaphylaxis), Iodinated contrast (hives)',
  );
  expect(await medications(page)).toHaveLength(3);

  await goTo(page, at('orders'));
  await press(page, 'Sign orders');
  expect(await warning.innerText()).toContain('allergic to Tetracyclines (rash)');
  await choose(page, 'Override reason', 'Benefit outweighs risk');
  await press(page, 'Override and keep');
  await press(page, 'Sign orders');
  expect((await medications(page))[0]).toBe('Doxycycline 100 mg capsule Allergy: Tetracyclines');
  await goTo(page, at('admin'));
  expect((await gridRows(page, 'Access audit')).slice(0, 2)).toMatchObject([
    { Action: 'Signed an order', Patient: 'Alvarez, Maria' },
    { Action: 'Overrode an allergy', Detail: 'Doxycycline 100 mg capsule: Benefit outweighs risk' },
  ]);
});

test('readings and results are flagged, the viewer windows the film, and a rejected region goes', async () => {
  const { page } = await openApp(at('vital-signs'));
  await press(page, 'Add column');
  await page.getByLabel('Temperature (°C)').fill('104');
  await press(page, 'File');
  expect(await alertOf(page)).toBe('Temperature needs a number from 30.0 to 44.0 (°C).');
  await page.getByLabel('Temperature (°C)').fill('40.5');
  await page.getByLabel('Pain score (of 10)').fill('0');
  await press(page, 'File');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const newest = async (name) => (await cellsOf(page, name)).at(-1);
  expect(await Promise.all(['Temperature', 'Pain score', 'Pulse'].map(newest))).toEqual([
    '40.5 HH',
    '0',
    '',
  ]);
  await goTo(page, at('settings'));
  await page.getByLabel('US customary units').click();
  await goTo(page, at('vital-signs'));
  expect(await newest('Temperature')).toBe('104.9 HH');

  await goTo(page, at('lab-results'));
  expect((await cellsOf(page, 'Graph Potassium')).slice(0, 2)).toEqual(['3.5–5.1', '6.2 HH']);
  expect((await cellsOf(page, 'Graph Sodium'))[1]).toBe('132 L');
  await press(page, 'Mark reviewed');
  await goTo(page, at('in-basket'));
  await press(page, 'Completed');
  expect(await page.locator('.inbox-subject').allInnerTexts()).toEqual([
    'STAT chemistry and blood count',
  ]);

  await goTo(page, at('imaging-results'));
  const film = page.getByRole('img', { name: 'Drawn chest radiograph' });
  const { width } = await film.boundingBox();
  await page.getByLabel('Window').fill('1024');
  await page.getByLabel('Level').fill('1024');
  await press(page, 'Invert');
  await page.getByLabel('Zoom').fill('200');
  expect(await film.evaluate((svg) => getComputedStyle(svg.parentElement).filter)).toBe(
    'brightness(2) contrast(2) invert(1)',
  );
  expect((await film.boundingBox()).width / width).toBeCloseTo(2, 1);

  await goTo(page, at('ai-imaging-results'));
  await press(page, 'Reject Pneumothorax');
  expect(await page.locator('[data-region]').allInnerTexts()).toEqual([
    'Consolidation 94%',
    'Nodule 71%',
  ]);
});

test('earlier changes still show, a note stays in its own chart, and the clinic refuses what it should', async () => {
  const { page } = await openApp(at('dashboard'));
  await page.evaluate(() =>
    localStorage.setItem(
      'demoportal_visitor',
      JSON.stringify({
        'healthcare.amendments': { '10482913/9': 'Zebra' },
        'healthcare.not-taking': { 10482913: ['Lisinopril 20 mg daily'] },
      }),
    ),
  );
  await page.reload();
  await page.locator('.app h1').waitFor();
  await goTo(page, at('medications'));
  expect((await gridRows(page, 'Home medications')).map(({ Status }) => Status)).toEqual([
    'Taking',
    'Not taking',
    'Taking',
  ]);

  await goTo(page, at('progress-notes'));
  await page.getByLabel('Subjective').fill('Cough');
  await page.getByLabel('Assessment and plan').fill('<b>Rest</b> .medrec');
  await press(page, 'Sign note');
  await goTo(page, at('chart-review'));
  const records = await gridRows(page, 'Records');
  expect(records[0].Summary).toMatch(/^<b>Rest<\/b> Medications were reconciled/);
  expect(records.find(({ Status }) => Status === 'Amended')).toMatchObject({
    Description: 'Annual physical',
    Summary: 'Zebra',
  });

  await goTo(page, at('admin'));
  await page.getByLabel('Restrict Leila Petrov').click();
  await page.getByRole('link', { name: 'Petrov' }).first().click();
  await expect.poll(() => heading(page)).toBe('Restricted Chart');
  expect(await page.locator('.app').innerText()).not.toMatch(/MRN|Allergies/);
  await choose(page, 'Reason for access', 'Consultation');
  await press(page, 'Break the glass');
  expect((await gridRows(page, 'Records')).map(({ Description }) => Description)).not.toContain(
    'Progress note',
  );

  await goTo(page, at('schedule'));
  await press(page, 'New visit');
  await choose(page, 'Patient', 'Alvarez, Maria');
  await page.getByLabel('Reason for visit').fill('Recheck');
  const starts = page.getByLabel('Starts');
  const today = (await starts.inputValue()).slice(0, 10);
  await starts.fill(`${today}T10:00`);
  await press(page, 'Book');
  expect(await alertOf(page)).toMatch(
    /^Priya Raman, MD already sees Alvarez, Maria at 10:00\sAM\.$/,
  );
  await starts.fill(`${today}T17:00`);
  await press(page, 'Book');
  await goTo(page, at('dashboard'));
  expect((await gridRows(page, 'Schedule')).at(-1)).toMatchObject({
    Patient: 'Alvarez, Maria',
    'Reason for visit': 'Recheck',
  });

  await goTo(page, at('referrals'));
  await press(page, 'Move RF-7301 to Authorized');
  await page.getByLabel('Authorization number').fill('PA42');
  await press(page, 'Save');
  await page.getByRole('region', { name: 'Authorized' }).getByText('Harborline PPO PA42').waitFor();
});

test('the schedule turns past weekends and holidays, unless a visit is booked on one', async () => {
  const { page } = await openApp(at('schedule'));
  await page.clock.setSystemTime('2030-08-30T09:00');
  await page.reload();
  const turn = async (way) => {
    await press(page, `${way} day`);
    return page.getByRole('status').filter({ hasText: 'visit' }).innerText();
  };
  expect(await turn('Next')).toBe('Tuesday, September 3 · 22 visits');
  await press(page, 'New visit');
  await choose(page, 'Patient', 'Alvarez, Maria');
  await page.getByLabel('Reason for visit').fill('Recheck');
  await page.getByLabel('Starts').fill('2030-08-31T10:00');
  await press(page, 'Book');
  expect([await turn('Previous'), await turn('Previous')]).toEqual([
    'Saturday, August 31 · 1 visit',
    'Friday, August 30 · 40 visits',
  ]);
});

test('a half-hour visit starts on its hour line and fills half of the hour', async () => {
  const { page } = await openApp(at('schedule'));
  const column = page.getByRole('group', { name: 'Priya Raman, MD' });
  const visit = await column.getByTitle('Alvarez, Maria').boundingBox();
  const hour = await column.getByLabel(/^Add at 10:00\sAM/).boundingBox();
  expect([visit.y, visit.height]).toEqual([
    expect.closeTo(hour.y, 0),
    expect.closeTo(hour.height / 2 - 2, 0),
  ]);
});
