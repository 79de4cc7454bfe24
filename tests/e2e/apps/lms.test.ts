import { expect, test } from 'vitest';
import { amountIn, goTo, gridRows, openApp } from '../../support/apps';
import { button, toasts } from '../../support/frame';

const cell = (page, work) => page.getByLabel(`Maya Aldana, ${work}`, { exact: true });
const totalOf = (page) =>
  page.getByRole('row').filter({ hasText: 'Maya Aldana' }).locator('td').last().textContent();
const alert = (page) => page.getByRole('alert').innerText();
const focused = (page) => page.locator(':focus').getAttribute('aria-label');

test('the gradebook weighs what is typed, refuses nonsense, and takes a rubric’s total', async () => {
  const { page } = await openApp('/demo/lms/gradebook');
  await cell(page, 'Reading Log').click();
  for (const entry of ['10', '80%', 'ex', '45', 'MI', '70', '20']) {
    await page.keyboard.type(entry);
    await page.keyboard.press('Tab');
  }
  // Homework 30/40 at 20%, quizzes 20/50 at 15%, papers 45/50 at 40% and exams 70/100 at 25%.
  expect(await totalOf(page)).toBe('74.5% C');
  await page.keyboard.press('ArrowLeft');
  expect(await focused(page)).toBe('Maya Aldana, Field Notes');
  for (const [entry, refusal] of [
    ['21', 'Field Notes is out of 20 points.'],
    ['-1', 'A score cannot be negative.'],
    ['1e1', 'Enter points, a percentage such as 85%, EX for excused or MI for missing.'],
  ]) {
    await cell(page, 'Field Notes').fill(entry);
    await page.keyboard.press('Enter');
    expect([await alert(page), await focused(page), await totalOf(page)]).toEqual([
      refusal,
      'Maya Aldana, Field Notes',
      '74.5% C',
    ]);
  }
  await page.keyboard.press('Escape');
  expect(await cell(page, 'Field Notes').inputValue()).toBe('20');
  await button(page, 'Late').click();
  await cell(page, 'Field Notes').press('ArrowDown');
  expect(await focused(page)).toMatch(/^(?!Maya Aldana).+, Field Notes$/);
  await button(page, 'Weights').click();
  await page.getByLabel('Exams (%)').fill('30');
  await button(page, 'Save').click();
  expect(await alert(page)).toBe('The weights add up to 105%, and must make 100%.');
  await button(page, 'Cancel').click();

  await goTo(page, '/demo/lms/submissions');
  await button(page, 'Thesis: Exemplary').click();
  await button(page, 'Evidence: Proficient').click();
  await button(page, 'Post to Gradebook').click();
  expect(await alert(page)).toBe('Rate every criterion first. Still to rate: Analysis, Style.');
  await button(page, 'Analysis: Developing').click();
  await button(page, 'Style: Beginning').click();
  await button(page, 'Post to Gradebook').click();
  await goTo(page, '/demo/lms/gradebook');
  expect([await cell(page, 'Research Paper').inputValue(), await totalOf(page)]).toEqual([
    '81',
    '72.1% C-',
  ]);

  await goTo(page, '/demo/lms/admin');
  await page.getByLabel('Deduct for late work').click();
  await page.getByLabel('Count missing work as zero').click();
  await goTo(page, '/demo/lms/gradebook');
  // Homework falls to 28/40, and quizzes rise to 20/25.
  expect(await totalOf(page)).toBe('77.1% C+');
});

test('a transcript’s GPA follows from its rows, and a hold stops its release', async () => {
  const { page } = await openApp('/demo/lms/transcripts');
  for (const [code, grade] of [
    ['WRIT 101', 'A'],
    ['BIOL 110', 'B+'],
    ['MATH 121', 'F'],
    ['ENVS 101', 'W'],
  ]) {
    await button(page, 'Change a Grade').click();
    await page.getByLabel('Course', { exact: true }).selectOption(code);
    await page.getByLabel('New grade').selectOption(grade);
    await page.getByLabel('Reason').fill('Appeal');
    await button(page, 'Save').click();
  }
  expect(await page.locator('.paper tfoot tr').first().locator('td').allInnerTexts()).toEqual([
    'Term GPA 2.43',
    '8.00',
    '29.20',
  ]);
  const rows = await page
    .locator('.paper tbody tr')
    .evaluateAll((all) => all.map((row) => [...row.cells].map((each) => each.textContent)));
  const total = (index) =>
    rows
      .filter(([, , grade]) => !['W', 'IP'].includes(grade))
      .reduce((all, row) => all + Number(row[index]), 0);
  expect(Number(await page.locator('.stat strong').innerText())).toBeCloseTo(
    total(3) / total(1),
    2,
  );

  await page.getByLabel('Student', { exact: true }).selectOption('S-1002');
  await button(page, 'Send Official Copy').click();
  await page.getByLabel('Recipient').fill('Zebra College');
  await button(page, 'Release').click();
  expect(await alert(page)).toBe('The bursar hold on this record must be cleared first.');
});

test('aid, admissions, roll call and the library each keep their rules', async () => {
  const { page } = await openApp('/demo/lms/financial-aid');
  const owed = async () => amountIn(await page.locator('.stat strong').innerText());
  const before = await owed();
  await page.getByLabel('Answer to Subsidized Loan').selectOption('Accepted');
  await page.getByLabel('Answer to Work-Study').selectOption('Accepted');
  expect(before - (await owed())).toBe(4500);
  await button(page, 'Revise an Award').click();
  await page.getByLabel('Fund', { exact: true }).selectOption('Work-Study');
  await page.getByLabel('Amount for the year').fill('40,000');
  await button(page, 'Save').click();
  expect(await alert(page)).toMatch(/^That is \$[\d,]+ over the cost of attendance\.$/);
  await button(page, 'Cancel').click();

  await goTo(page, '/demo/lms/admissions');
  await button(page, 'Move Eli Brandvold to In Review').click();
  expect(await toasts(page).innerText()).toContain('still needs: recommendation, application fee.');
  await button(page, 'Move Noor Castellan to Enrolled').click();
  await goTo(page, '/demo/lms/students');
  expect((await gridRows(page, 'Students'))[0]).toMatchObject({
    Name: 'NCNoor Castellan',
    Standing: 'New student',
  });

  await goTo(page, '/demo/lms/attendance');
  await button(page, 'Mark All Present').click();
  await button(page, 'Travis Marsden: Present').click();
  expect(await page.locator('main [role=status]').textContent()).toBe(
    '23 present 1 late 0 absent ',
  );

  await goTo(page, '/demo/lms/library');
  await button(page, 'Place Hold on The Sidewalk Forest').click();
  expect(await page.locator('main aside').innerText()).toContain(
    'The Sidewalk Forest\nNumber 2 in line',
  );
});
