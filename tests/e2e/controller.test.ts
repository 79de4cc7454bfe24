import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { heading, shown } from '../support/browser';
import { ROOT, workspace } from '../support/cli';
import { controller, rests } from '../support/controller';
import { button, go, stored } from '../support/frame';
import { FLAGS } from '../support/logos';
import { person } from '../support/person';
import { openPortal } from '../support/portal';
import { CLINIC_TALK } from '../support/talks';
import { expectWellMade, openTool } from '../support/tools';

const TITLES = readdirSync(`${ROOT}/scenarios`).map(
  (file) => parse(readFileSync(`${ROOT}/scenarios/${file}`, 'utf8')).title,
);

test('every shipped scenario starts from the home page, and finishes', async () => {
  const replies = [[/\?/, 'It went through']];
  const [{ url }, { page, context }] = await Promise.all([
    workspace().serve(),
    person({ replies }),
  ]);
  await page.goto(`${url}/tools/demo-controller`);
  await page.getByRole('switch', { name: 'This browser is protected', checked: true }).click();
  await page.goto(url);
  for (const title of TITLES) {
    await go(page, '/');
    await button(page, `Start ${title}`).click();
    await page.getByRole('heading', { level: 2, name: title }).waitFor();
    const watcher = await controller(
      url,
      await page.evaluate(() => sessionStorage.getItem('demoportal_control')),
    );
    const troubles = new Set();
    // A press during a scene hurries it, so this goes at full speed.
    const hurry = () => {
      const { phase, failure, scene, questions, progress, now } = watcher.view;
      for (const { status, error } of scene.steps) if (status === 'failed') troubles.add(error);
      if (phase !== 'finished' && questions.length === 0) watcher.press('next');
      return { title, phase, progress, now, questions, failure };
    };
    await watcher.reaches({ title });
    // A whole scenario is no single wait: it hangs only if it gets no further.
    while (watcher.view.phase !== 'finished') {
      const before = watcher.view.progress;
      await expect
        .poll(hurry)
        .toSatisfy(({ phase, progress }) => progress > before || phase === 'finished');
    }
    hurry();
    expect([title, [...troubles], watcher.view.progress]).toEqual([title, [], 1]);
    expect(watcher.view.feed.length).toBeGreaterThan(0);
  }
  // One stage served them all.
  expect(context.pages().filter((tab) => tab.url().startsWith(url))).toHaveLength(2);
});

test("a saved scenario plays in a tab of its own, which leaves the visitor's data alone", async () => {
  const { page, space, faults } = await openTool('demo-controller', openPortal);
  await space.run(
    'admin',
    'brands',
    'add',
    'Acme',
    '--logo-light',
    space.write('logo.svg', FLAGS.use),
  );
  await page.evaluate((text) => {
    const saved = (id, body) => ({ id, title: id, scenes: 4, text: body, savedAt: 1 });
    localStorage.setItem(
      'demoportal_scenarios',
      JSON.stringify([
        saved('Clinic', `customer: Acme\n${text}`),
        saved('Broken', 'steps: [clik]'),
      ]),
    );
    localStorage.setItem('portal-theme', 'tetris');
  }, CLINIC_TALK);
  await page.reload();
  await button(page, 'Start Clinic').waitFor();
  await expectWellMade(page);
  const recent = await stored(page, 'recent_demos');

  const opening = page.context().waitForEvent('page');
  await button(page, 'Start Clinic').click();
  let stage = await opening;
  await rests(page, 1);
  expect(await stage.getByRole('searchbox', { name: 'Search patients' }).inputValue()).toBe('Alv');
  // A name in a visitor's scenario brings none of the stored brand's pictures.
  expect(
    await stage.evaluate(() => JSON.parse(sessionStorage.getItem('demoportal_branding'))),
  ).toMatchObject({ companyName: 'Acme', logoSvgLight: null });
  expect(await shown(stage, 'label')).toBe(true);
  await expectWellMade(page);

  await stage.keyboard.press('PageDown');
  await rests(page, 2);
  expect(await shown(stage, 'label')).toBe(false);
  await page.keyboard.press('ArrowRight');
  await rests(page, 3);
  await stage.getByText('Zebra').waitFor();
  expect([
    await stored(page, 'demoportal_visitor'),
    await stored(page, 'recent_demos'),
    await page.evaluate(() => [
      localStorage.getItem('portal-theme'),
      localStorage.getItem('portal-appearance'),
    ]),
  ]).toEqual([null, recent, ['tetris', null]]);

  await stage.close();
  const reopening = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open the stage' }).click();
  stage = await reopening;
  await stage.getByText('Zebra').waitFor();
  await rests(page, 3);
  await page.reload();
  await page.getByRole('button', { name: '1 Search' }).click();
  await rests(page, 1);
  await button(page, 'Next').click();
  await expect.poll(() => heading(stage)).toMatch(/Patient/);

  await button(page, 'End').click();
  await button(page, 'End the show').click();
  await page.getByText('The show has ended.').waitFor();
  await stage.locator('demoportal-overlay').waitFor({ state: 'detached' });
  expect(faults).toEqual([]);
  await button(page, 'Start Broken').click();
  expect(await page.getByRole('alert').innerText()).toContain('There is no step "clik"');
});
