import { expect, test } from 'vitest';
import { en } from '../../web/locales/en';
import { heading } from '../support/browser';
import { button, overlaysOf, stopClock, tile } from '../support/frame';
import { visitPortal } from '../support/portal';

const hasFocus = (locator) =>
  expect
    .poll(() => locator.evaluate((element) => element.contains(document.activeElement)))
    .toBe(true);

test('the skip link leads past the sidebar, and keys alone find and launch a demo', async () => {
  const { page } = await visitPortal();
  await tile(page, 'Bank').waitFor();
  await page.keyboard.press('Tab');
  const skip = page.getByRole('link', { name: 'Skip to the content' });
  await hasFocus(skip);
  expect((await skip.boundingBox()).width).toBeGreaterThan(100);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.type('hospital charts');
  for (const next of [
    button(page.locator('main'), 'Demo Time'),
    tile(page, 'Healthcare').getByRole('link'),
    button(page, 'Launch Demo'),
  ]) {
    await page.keyboard.press('Tab');
    await hasFocus(next);
    expect(await next.evaluate((element) => getComputedStyle(element).outlineStyle)).toBe('solid');
  }
  await page.keyboard.press('Enter');
  await expect.poll(() => heading(page)).toBe('Clinic Today');

  await button(page, 'Performance').press('Enter');
  await button(page, 'Export').press('Escape');
  await button(page, 'Export').waitFor({ state: 'detached' });
  await hasFocus(button(page, 'Performance'));
});

test('each overlay takes the focus, and Escape gives it back, also when one led to another', async () => {
  const { page } = await visitPortal();
  await tile(page, 'Bank').waitFor();
  const overlays = overlaysOf(page, en);
  for (const { opener, shown } of overlays) {
    await opener.press('Enter');
    await hasFocus(shown);
    if (shown === overlays[0].shown) {
      await page.keyboard.press('Shift+Tab');
      await hasFocus(shown);
    }
    await page.keyboard.press('Escape');
    await shown.waitFor({ state: 'detached' });
    await hasFocus(opener);
  }

  const [palette, , user, , simulator] = overlays;
  await user.opener.press('Enter');
  await hasFocus(user.shown);
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox').fill('attack simulator');
  await page.keyboard.press('Enter');
  await palette.shown.waitFor({ state: 'detached' });
  // A dialog gives the focus back on a timer of no length.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await hasFocus(simulator.shown);
  await page.keyboard.press('Escape');
  await hasFocus(user.opener);
});

test('a dialog opens as soon as it has loaded, with no timer to wait for', async () => {
  const { page } = await visitPortal();
  await tile(page, 'Bank').waitFor();
  await stopClock(page);
  await page.keyboard.press('Control+k');
  await hasFocus(page.getByRole('combobox'));
});
