import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { LABS } from '../../src/catalog/labs';
import { lesson } from '../../src/labs/formjacking/lesson';
import { goTo } from '../support/apps';
import { visitor } from '../support/browser';
import { workspace } from '../support/cli';
import { BUILT_IN, followAsLearner, forEachLab } from '../support/labs';
import { openPortal } from '../support/portal';

const outcome = (page) => page.locator('[data-outcome][data-basis]');
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a learner can do every lab step by step', async () => {
  const permissions = ['clipboard-read', 'clipboard-write', 'geolocation', 'notifications'];
  const [{ url }, page] = await Promise.all([
    workspace().serve(),
    visitor({
      whole: true,
      permissions,
      geolocation: { latitude: 0, longitude: 0 },
      viewport: { width: 1280, height: 900 },
    }),
  ]);
  const faults = [];
  page.context().on('weberror', (error) => faults.push(error.error().message));
  page
    .context()
    .on(
      'request',
      (request) =>
        /^(https?:\/\/([\w.]+\.test|([\w.]+\.)?localhost):|blob:|data:)/.test(request.url()) ||
        faults.push(request.url()),
    );
  const seen = {};
  await page.goto(`${url}/secdemo`);
  await page.locator('h1').waitFor();
  for (const { id } of LABS) {
    await goTo(page, `/secdemo/${id}`);
    await press(page, 'Step by step');
    const asked = await followAsLearner(page);
    seen[id] = `${await outcome(page).getAttribute('data-outcome')} after ${asked.length} prompts`;
  }
  // This visitor has no motion sensor, and their browser was not launched for the HTTPS lab.
  // Nor does it mask its address, if the machine has one.
  const expected = ({ id }) =>
    expect.stringMatching(
      id === 'webrtc-leak'
        ? /^(exposed after [1-9]|inconclusive)/
        : [...BUILT_IN, 'device-motion'].includes(id)
          ? /^(blocked|inconclusive)/
          : /^exposed after [1-9]/,
    );
  expect([seen, faults]).toEqual([forEachLab(expected), []]);
  await expect.poll(() => page.context().pages().length).toBe(1);
  expect(await page.context().cookies()).toEqual([]);
});

test("the viewer shows the loot, the fix, the source and a quiz, and the learner's progress goes to the trainer", async () => {
  const { page } = await openPortal('/secdemo/formjacking', { whole: true });
  await press(page, 'Run attack');
  expect(await outcome(page).getAttribute('data-outcome')).toBe('exposed');
  expect(await page.getByRole('log').innerText()).toContain(
    await page.frameLocator('iframe').getByLabel('Gift card code').inputValue(),
  );
  await page.getByRole('switch', { name: 'Defence' }).click();
  await press(page, 'Run attack');
  expect(await outcome(page).getAttribute('data-by')).toBe('defence');
  expect(await page.locator('[data-source=fixed]').innerText()).toContain("connect-src 'self'");
  expect(await page.getByRole('link', { name: /CWE-829/ }).getAttribute('href')).toBe(
    'https://cwe.mitre.org/data/definitions/829.html',
  );

  const [first, second] = lesson.quiz;
  await press(page, first.options[first.answer]);
  await press(page, second.options[0]);
  await page.getByRole('button', { name: second.options[second.answer] }).click({ force: true });
  await page.getByText(`Not quite. ${second.why}`).waitFor();

  await page.getByRole('link', { name: 'Attack labs' }).click();
  const titles = () => page.locator('main h3').allInnerTexts();
  await page.getByText(`1 of ${LABS.length} labs done`).waitFor();
  await expect.poll(titles).toHaveLength(LABS.length);
  await page.getByLabel('Any progress').selectOption('Done');
  await expect.poll(titles).toEqual(['Formjacking']);
  await page.getByLabel('All topics').selectOption('Web Vulnerabilities');
  await press(page, 'Clear the filters');
  await page.getByLabel('Search labs').fill('SQL');
  await expect.poll(titles).toEqual(['SQL Injection']);
  await page.getByLabel('Who can stop it').selectOption('The browser');
  await expect.poll(titles).toEqual([]);

  await page.getByLabel('Your name').fill('=Zoë, "Z"');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download summary'),
  ]);
  const { data } = Papa.parse(readFileSync(await download.path(), 'utf8').trim(), { header: true });
  expect([data.length, data.filter(({ Status }) => Status !== 'new')]).toMatchObject([
    LABS.length,
    [
      {
        Learner: '\'=Zoë, "Z"',
        Lab: 'Formjacking',
        Status: 'done',
        Outcome: 'exposed',
        'Saw the fix work': 'yes',
        'Right first time': '1',
      },
    ],
  ]);
});

test('a closed window, an unknown run and a server that is down are inconclusive, with the reason', async () => {
  const { page, server } = await openPortal('/secdemo/csrf-attack', { whole: true });
  const reason = () => page.locator('[data-outcome=inconclusive]').innerText();
  const [popup] = await Promise.all([page.waitForEvent('popup'), press(page, 'Step by step')]);
  await popup.locator('.awaited').waitFor();
  await popup.close();
  expect(await reason()).toContain('window was closed');

  await page.evaluate(() => (sessionStorage.demoportal_visitor = '{"lab.csrf-attack.run":"0123"}'));
  await page.reload();
  expect(await reason()).toContain('That run has expired');

  server.child.kill();
  await server.ended;
  await press(page, 'Run attack');
  await expect.poll(reason).toContain('did not answer');
});

test('two runs at once keep their own cookies, fixes and verdicts', async () => {
  const { page, server } = await openPortal('/secdemo/csrf-attack', { whole: true });
  const other = await page.context().newPage();
  await other.goto(`${server.url}/secdemo/csrf-attack`);
  await other.getByRole('switch', { name: 'Defence' }).click();
  await Promise.all([page, other].map((tab) => press(tab, 'Run attack')));
  expect(
    await Promise.all([page, other].map((tab) => outcome(tab).getAttribute('data-outcome'))),
  ).toEqual(['exposed', 'blocked']);
});

test("a window that is still being tidied is left to finish when the next run's opens", async () => {
  const { page } = await openPortal('/secdemo/csrf-attack', { whole: true });
  const context = page.context();
  const [first] = await Promise.all([page.waitForEvent('popup'), press(page, 'Run attack')]);
  await outcome(page).waitFor();
  const [{ path }] = await context.cookies();

  // The first window's request is held back until the second window has opened.
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await context.route('**/_forget', hold, { times: 1 });
  await page.getByRole('switch', { name: 'Defence' }).click();
  const request = await held;
  await Promise.all([page.waitForEvent('popup'), press(page, 'Run attack')]);
  expect(first.isClosed()).toBe(false);
  await request.continue();

  await expect.poll(() => first.isClosed()).toBe(true);
  expect(await context.cookies()).not.toContainEqual(expect.objectContaining({ path }));
  expect(await outcome(page).getAttribute('data-by')).toBe('defence');
});

test.each([
  ['formjacking', 'html'],
  ['drag-drop-leak-demo', 'nav'],
])('on a phone, %s cuts nothing off at the side of its %s', async (id, part) => {
  const { page } = await openPortal(`/secdemo/${id}`);
  await page.setViewportSize({ width: 390, height: 800 });
  await press(page, 'Step by step');
  await page.locator('[data-prompt]').waitFor();
  const box = page.frameLocator('iframe').locator(part);
  expect(await box.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});
