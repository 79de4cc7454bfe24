import { expect, test } from 'vitest';
import { strings as he } from '../../web/locales/he';
import { appears, button, lines, soon, stopClock, toasts } from '../support/frame';
import { openPortal, visitPortal } from '../support/portal';

test('it has its five sections, and its appearance and debug switches last', async () => {
  const { page } = await visitPortal();
  const panel = page.getByRole('dialog', { name: 'User panel' });
  const debugView = page.getByText('Recent API calls', { exact: true });
  await button(page, 'User panel').click();
  await expect
    .poll(() => panel.locator('h3').allInnerTexts())
    .toEqual(['Account', 'Branding', 'Appearance', 'Debug Mode', 'Language', 'IP Access Check']);
  await button(panel, 'Dark').click();
  await panel.getByRole('switch', { name: 'Debug Mode' }).click();
  await page.reload();
  await debugView.waitFor();
  expect(await page.locator('html.dark').count()).toBe(1);

  await button(page, 'User panel').click();
  await button(panel, 'Light').click();
  await panel.getByRole('switch', { name: 'Debug Mode' }).click();
  await debugView.waitFor({ state: 'detached' });
  expect(await page.locator('html.dark').count()).toBe(0);
});

test('a language is stored, turns the page, says so, and reloads after 1.5 s, whatever the link asked for', async () => {
  const { page, server } = await openPortal('/?lang=en');
  await button(page, 'User panel').click();
  await page.getByRole('dialog').waitFor();
  await stopClock(page);
  const state = () =>
    page.evaluate(() => [localStorage.i18nextLng, document.dir, document.documentElement.lang]);
  await button(page, 'עברית').click();
  await appears(page, toasts(page));
  expect([await lines(toasts(page)), await state()]).toEqual([
    ['Language Changed', 'Language set to HE. Page will reload to apply changes.'],
    ['he', 'rtl', 'he'],
  ]);
  await page.clock.runFor(1400);
  expect([page.url(), await toasts(page).count()]).toEqual([`${server.url}/?lang=en`, 1]);
  await Promise.all([page.waitForEvent('load'), page.clock.runFor(100)]);
  await soon(page, () => page.locator('h1').allInnerTexts()).toEqual([he.dashboard.headline]);
  const sidebar = await page.locator('[data-sidebar]').boundingBox();
  expect([page.url(), await state(), sidebar.x + sidebar.width]).toEqual([
    `${server.url}/`,
    ['he', 'rtl', 'he'],
    1280,
  ]);

  await button(page, he.user.panel).click();
  await button(page, 'Español').click();
  expect(await state()).toEqual(['es', 'ltr', 'es']);
});

test('in Hebrew a switch keeps its knob inside, whichever way its part of the page reads', async () => {
  const { page } = await visitPortal();
  for (const path of ['/tools/demo-controller', '/secdemo/formjacking']) {
    await page.goto(new URL(`${path}?lang=he`, page.url()).href);
    const track = page.locator('main').getByRole('switch');
    await track.setChecked(true);
    await track.evaluate((element) =>
      Promise.all(element.getAnimations({ subtree: true }).map(({ finished }) => finished)),
    );
    const [outer, knob] = await Promise.all([
      track.boundingBox(),
      track.locator('span').boundingBox(),
    ]);
    expect(knob.x).toBeGreaterThan(outer.x);
    expect(knob.x + knob.width).toBeLessThan(outer.x + outer.width);
  }
});
