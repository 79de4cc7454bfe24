import { expect, test } from 'vitest';
import { heading } from '../support/browser';
import { button, widthOf } from '../support/frame';
import { visitPortal } from '../support/portal';

test('Ctrl or Cmd + B folds it from 16 rem to 3, which a cookie keeps for 7 days', async () => {
  const { page } = await visitPortal();
  const sidebar = page.locator('[data-sidebar]');
  await button(sidebar, 'Demo Time').waitFor();
  expect(await widthOf(sidebar)).toBe(256);
  const before = Date.now();
  await page.keyboard.press('Control+b');
  await expect.poll(() => widthOf(sidebar)).toBe(48);
  const [{ name, value, expires }] = await page.context().cookies();
  expect([name, value, Math.round((expires - before / 1000) / 3600)]).toEqual([
    'sidebar_state',
    'false',
    7 * 24,
  ]);
  await page.reload();
  await button(sidebar, 'Demo Time').waitFor();
  expect(await widthOf(sidebar)).toBe(48);
  await page.keyboard.press('Meta+b');
  await expect.poll(() => widthOf(sidebar)).toBe(256);

  await button(page, 'Toggle sidebar').click();
  await button(sidebar, 'Demo Time').click();
  await sidebar.getByRole('link', { name: 'Healthcare' }).waitFor();
  expect(await widthOf(sidebar)).toBe(256);
  await button(sidebar, 'Demo Time').click();
  expect(await sidebar.getByRole('link', { name: 'Healthcare' }).count()).toBe(0);
});

test('under 768 px, and over an app, it is a drawer of 18 rem that closes on a choice', async () => {
  const { page } = await visitPortal();
  const [sidebar, drawer] = [page.locator('[data-sidebar]'), page.getByRole('dialog')];
  await page.setViewportSize({ width: 768, height: 700 });
  await sidebar.waitFor();
  await page.setViewportSize({ width: 767, height: 700 });
  await sidebar.waitFor({ state: 'detached' });
  await button(page, 'Toggle sidebar').click();
  expect(await widthOf(drawer)).toBe(288);
  await button(drawer, 'Demo Time').click();
  await drawer.getByRole('link', { name: 'Healthcare' }).click();
  await expect.poll(() => heading(page)).toBe('Clinic Today');
  expect([await drawer.count(), await page.context().cookies()]).toEqual([0, []]);

  await page.setViewportSize({ width: 1280, height: 700 });
  await page.keyboard.press('Control+b');
  expect(await drawer.locator('[aria-current=page]').innerText()).toBe('Healthcare');
  await drawer.getByRole('link', { name: 'Dashboard' }).click();
  await sidebar.waitFor();
});

test("it scrolls to the page's entry, and leaves the page and the Tab order alone", async () => {
  const { page } = await visitPortal('/secdemo/zero-day-simulator');
  const entry = page.locator('[data-sidebar] li [aria-current=page]');
  const bottom = () => entry.evaluate((link) => link.getBoundingClientRect().bottom);
  await expect.poll(bottom).toBe(page.viewportSize().height);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').getAttribute('href')).toBe('#content');
});

test.each([
  ['de', 'Komplexe Angriffsszenarien'],
  ['es', 'Escenarios de ataque avanzados'],
  ['fr', 'Scénarios d’attaque avancés'],
])('in %s no group has its name cut short', async (language, longest) => {
  const { page } = await visitPortal(`/?lang=${language}`);
  const sidebar = page.locator('[data-sidebar]');
  await button(sidebar, longest).waitFor();
  const cut = await sidebar.locator('button > span').evaluateAll(async (names) => {
    await document.fonts.ready;
    return names
      .filter(
        (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2,
      )
      .map((name) => name.textContent);
  });
  expect(cut).toEqual([]);
});
