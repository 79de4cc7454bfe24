import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { steps } from '../../support/cli';
import { button, hasLoaded, stored, tile } from '../../support/frame';
import { openPortal } from '../../support/portal';
import { chooseFile, downloaded, expectWellMade, openTool } from '../../support/tools';

const read = (text) => parse(text, { schema: 'failsafe' });
const drafted = async (page) => read((await stored(page, 'demoportal_draft')).text);
const exported = async (page) => (await downloaded(page, 'Export')).bytes.toString();
const row = (page, text) => page.locator('ol[aria-label=Steps] > li').filter({ hasText: text });
const chip = (page, name) => button(page.getByRole('region', { name: 'Step palette' }), name);
const field = (page, label) => page.getByLabel(label, { exact: true });
const newTab = async (page, opener) =>
  (await Promise.all([page.context().waitForEvent('page'), opener.click()]))[0];

/** Drops it on the top edge of `before`. */
async function drag(page, what, before) {
  await what.hover();
  await page.mouse.down();
  const { x, y } = await before.boundingBox();
  await page.mouse.move(x + 100, y, { steps: 4 });
  await page.locator('.workbench .h-0\\.5.bg-accent').waitFor();
  await page.mouse.up();
  // The library swallows clicks for a moment after a drop.
  await expect
    .poll(() =>
      page.evaluate(
        () =>
          new Promise((resolve) => {
            document.body.addEventListener('click', () => resolve(true), { once: true });
            document.body.click();
            resolve(false);
          }),
      ),
    )
    .toBe(true);
}

test('a scenario is put together in forms, checked as it grows, saved and presented', async () => {
  const { page, faults } = await openTool('scenario-builder');
  await field(page, 'Title').fill('Café: 1.10');
  await field(page, 'Budget in minutes').fill('5');
  await field(page, 'Speaker notes').fill('Say hello.\nThen #2.');
  await chip(page, 'Open').click();
  await button(page, 'Browse…').click();
  await page.keyboard.type('patient search');
  await page.keyboard.press('Enter');

  await button(page, 'Add step').click();
  await page.keyboard.type('type');
  await page.keyboard.press('Enter');
  await row(page, 'Type').getByText('Field: This needs some text.').waitFor();
  await page.keyboard.type('Search patients');
  await field(page, 'Text').fill('${who}');
  await button(page, 'Narrow down').click();
  await field(page, 'Role').fill('textbox');
  await button(page, 'Present').click();
  await page.getByRole('alert').getByText('cannot be presented with 1 fault').waitFor();
  await row(page, 'Type').getByText('There is no variable "who".').waitFor();
  await expectWellMade(page);
  await button(page, 'Add variable').click();
  await field(page, 'Name of variable 1').fill('who');
  await page.keyboard.press('Tab');
  await page.keyboard.type('007');

  await button(page, 'Add scene').click();
  await page.keyboard.type('The fix');
  await chip(page, 'Lab').click();
  await field(page, 'Lab').selectOption('formjacking');
  await field(page, "The site's fix").selectOption('On');
  await page.reload();
  await page.getByText('3 steps, no faults').waitFor();
  const file = await downloaded(page, 'Export');
  expect([file.name, read(file.bytes.toString())]).toEqual([
    'cafe-1-10.yaml',
    {
      title: 'Café: 1.10',
      minutes: '5',
      vars: { who: '007' },
      scenes: [
        {
          title: 'Opening',
          notes: 'Say hello.\nThen #2.',
          steps: [
            { open: '/demo/healthcare/patient-search' },
            { type: { into: { name: 'Search patients', role: 'textbox' }, text: '${who}' } },
          ],
        },
        { title: 'The fix', steps: [{ lab: { name: 'formjacking', defence: 'true' } }] },
      ],
    },
  ]);

  await button(page, 'Save').click();
  await button(page, 'Saved').click();
  expect(await stored(page, 'demoportal_scenarios')).toMatchObject([{ scenes: 2, minutes: 5 }]);
  const controller = await page.context().newPage();
  await controller.goto(new URL('demo-controller', page.url()).href);
  await button(controller, 'Start Café: 1.10').waitFor();
  const stage = await newTab(page, button(page, 'Present'));
  await expect.poll(() => field(stage, 'Search patients').inputValue()).toBe('007');
  await page.getByText('Say hello.').waitFor();
  expect(faults).toEqual([]);
});

test('steps and scenes move by pointer and keyboard, and no import or undo loses any', async () => {
  const { page, faults } = await openTool('scenario-builder');
  // Near the foot of the window, a drag scrolls the page for as long as it is held.
  await page.setViewportSize({ width: 1280, height: 1400 });
  const text =
    'scenes:\n  - steps:\n      # Keep me\n      - cue: A\n      - cue: B\n  - steps:\n      - cue: C\n';
  const order = async () =>
    (await drafted(page)).scenes
      .map((scene) => scene.steps.map(({ cue = '+' }) => cue).join(''))
      .join(' ');
  await chooseFile(page, 'talk.yml', `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await drag(page, row(page, 'Cue: A'), row(page, 'Cue: C'));
  expect(await order()).toBe('B AC');
  await drag(page, chip(page, 'Wait'), row(page, 'Cue: B'));
  expect(await order()).toBe('+B AC');
  await button(page, 'Move step 2 of scene 2').press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  expect(await order()).toBe('+BC A');
  await drag(page, button(page, 'Move scene 2'), page.getByRole('region', { name: 'Scene 1' }));
  expect(await order()).toBe('A +BC');
  await button(row(page, 'Cue: C'), 'Duplicate step').click();
  await button(row(page, 'Cue: B'), 'Delete step').click();
  expect(await order()).toBe('A +CC');
  expect(await exported(page)).toMatch(/# Keep me\s+- cue: A/);

  await chooseFile(page, 'bad.yaml', 'steps:\n  - caption: Ticket #42\n');
  await page.getByRole('alert').getByText('bad.yaml:2:21: This "#" starts a comment').waitFor();
  expect(await order()).toBe('A +CC');
  await button(page, 'Open…').click();
  await page.getByText('A tour of demoportal').click();
  await row(page, 'Type "${patient}"').waitFor();
  await button(page, 'YAML').click();
  await field(page, 'The scenario as YAML').fill('steps:\n\t- reset');
  await page.getByText('This line is indented with a tab.').waitFor();
  await expectWellMade(page);

  for (let undone = 0; undone < 9; undone += 1) await page.keyboard.press('ControlOrMeta+z');
  expect(await exported(page)).toBe(text);
  await button(page, 'Redo').click();
  expect(await order()).toBe('B AC');
  expect(faults).toEqual([]);
});

test('a step is tried in another tab after those before it, and a failure gives its cause', async () => {
  const { page, faults } = await openTool('scenario-builder');
  await chooseFile(
    page,
    'talk.yaml',
    steps(
      'open: /demo/healthcare/patient-search',
      'cue',
      'type: { into: Search patients, text: Alv }',
      'expect: { text: 1 of 40 patients }',
      'attack: phishing',
      'expect: { outcome: exposed }',
    ),
  );
  const stage = await newTab(page, button(row(page, '1 of 40'), 'Try this step'));
  await row(page, '1 of 40').getByText('It worked.').waitFor();
  expect(await field(stage, 'Search patients').inputValue()).toBe('Alv');
  await button(row(page, 'Expect exposed'), 'Try this step').click();
  await row(page, 'Expect exposed').getByText('Expected exposed, but phishing was').waitFor();
  expect([page.context().pages().length, faults]).toEqual([2, []]);
});

test('what is recorded in the portal has readable targets, and passes a rehearsal', async () => {
  const { page, space, server, faults } = await openTool('scenario-builder', openPortal);
  const tab = await newTab(page, button(page, 'Record'));
  const recorder = tab.getByRole('region', { name: 'Recorder' });
  async function arrive(path) {
    await tab.goto(server.url + path);
    await recorder.waitFor();
  }
  await recorder.waitFor();
  expect([await hasLoaded(tab, 'recorder'), await hasLoaded(page, 'recorder')]).toEqual([
    true,
    false,
  ]);
  await button(tile(tab, 'Healthcare'), 'Launch Demo').click();
  await arrive('/demo/healthcare/patient-search?key=secret');
  await field(tab, 'Department').selectOption('Cardiology');
  await field(tab, 'Department').selectOption('All departments');
  await field(tab, 'Search patients').click();
  await tab.keyboard.type('Alvz');
  await tab.keyboard.press('Backspace');
  await tab
    .getByRole('table')
    .getByRole('link', { name: /Alvarez/ })
    .click();
  await tab.getByText('Annual physical').first().click();
  await button(tab, 'Edit').press('Enter');
  await field(tab, 'Assessment').fill('Owes ${fee}: 1.10');
  await button(tab, 'Save').click();
  await tab.getByText('Owes ${fee}').selectText();
  await button(recorder, 'Expect text').click();

  await button(recorder, 'Next scene').click();
  await page.reload();
  await arrive('/');
  await button(tab, 'Admin').click();
  await tab.locator('[type=password]').first().fill('hunter2');
  await tab.keyboard.press('Escape');
  await tab.keyboard.press('ControlOrMeta+k');
  await tab.getByRole('combobox').fill('formjacking');
  await tab.keyboard.press('Enter');
  await tab.locator('[data-lab-defence]').click();
  await button(tab, 'Run attack').click();
  await button(tab, 'Attack simulator').click();
  await tab.getByText('Data loss prevention').click();
  await tab.locator('[data-attack=data-exfiltration]').click();
  await page.getByText('Simulate data-exfiltration').waitFor();
  await Promise.all([tab.waitForEvent('close'), button(page, 'Stop and keep').click()]);

  const text = await exported(page);
  expect(read(text).scenes.map((scene) => scene.steps)).toEqual([
    [
      { open: '/' },
      { click: { name: 'Launch Demo', within: 'Healthcare' } },
      { open: '/demo/healthcare/patient-search' },
      { select: { in: 'Department', option: 'All departments' } },
      { type: { into: 'Search patients', text: 'Alv' } },
      { click: 'Alvarez, Maria' },
      { click: 'Annual physical' },
      { click: 'Edit' },
      { type: { into: 'Assessment', text: 'Owes $${fee}: 1.10' } },
      { click: 'Save' },
      { expect: { text: 'Owes $${fee}: 1.10' } },
    ],
    [
      { open: '/' },
      { click: 'Admin' },
      { cue: 'Type the password into "Password"' },
      { press: 'Escape' },
      { press: 'Mod+K' },
      { type: { into: 'Command palette', text: 'formjacking' } },
      { press: 'Enter' },
      { lab: { name: 'formjacking', defence: 'true' } },
      { click: 'Attack simulator' },
      { protect: { dlpEnabled: 'false' } },
      { attack: 'data-exfiltration' },
    ],
  ]);
  const record = await space.rehearse(text);
  expect([record.errors, record.status]).toEqual([[], 0]);
  expect(await stored(page, 'demoportal_visitor')).toBeNull();
  expect(faults).toEqual([]);
});

test('Back and a click beside a dialog are recorded, and Stop adds the steps as one change', async () => {
  const { page } = await openTool('scenario-builder');
  const tab = await newTab(page, button(page, 'Record'));
  await button(tab, 'Stop').waitFor();
  await tab.getByRole('link', { name: 'Attack labs' }).first().click();
  await tab.waitForURL('**/secdemo');
  await tab.goBack();
  await button(tab, 'Admin').click();
  await tab.getByRole('dialog').waitFor();
  await tab.mouse.click(5, 400);
  // The click closes its own tab, and so may never be answered.
  await Promise.all([
    tab.waitForEvent('close'),
    button(tab, 'Stop')
      .click()
      .catch(() => undefined),
  ]);
  await page.getByText('5 steps, no faults').waitFor();
  expect((await drafted(page)).scenes[0].steps).toEqual([
    { open: '/' },
    { click: 'Attack labs' },
    { open: '/' },
    { click: 'Admin' },
    { press: 'Escape' },
  ]);
  await button(page, 'Undo').click();
  await page.getByText('No steps yet').waitFor();
});
