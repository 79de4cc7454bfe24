import { expect, test } from 'vitest';
import { screenPath } from '../../src/catalog/app';
import { APPS } from '../../src/catalog/apps';
import { goTo, screensOf } from '../support/apps';
import { axeFindings } from '../support/axe';
import { visitor } from '../support/browser';
import { workspace } from '../support/cli';
import { watchFaults } from '../support/frame';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><rect width="4" height="1"/></svg>';

/** Runs in the page. A button is alive if React has a handler on it, or on the form that it submits. */
function inspect() {
  const app = document.querySelector('.app');
  const props = (element) =>
    element?.[Object.keys(element).find((key) => key.startsWith('__reactProps'))] ?? {};
  const isAlive = (button) =>
    button.type === 'submit' ? props(button.form).onSubmit : props(button).onClick;
  const isOffTheSide = (part) => {
    const { left, width } = part.getBoundingClientRect();
    return left + width / 2 > part.closest('nav, .data-grid').getBoundingClientRect().right;
  };
  return {
    offTheSide: [...app.querySelectorAll('nav > a, .data-grid th')]
      .filter(isOffTheSide)
      .map(({ textContent }) => textContent),
    headings: document.querySelectorAll('h1').length,
    badText: app.innerHTML.match(
      /.{0,40}(undefined|NaN|Infinity|\[object |Invalid Date|[Ll]orem ipsum).{0,20}/,
    )?.[0],
    deadButtons: [...app.querySelectorAll('button')]
      .filter((button) => !isAlive(button))
      .map(({ outerHTML }) => outerHTML),
    works: app.querySelector('main :is(button, input, select, textarea)') !== null,
    brand: app.querySelector('[data-brand]:has(img)')?.textContent,
    formerEmblem: app.querySelector('svg:has(+ [data-brand], + * > [data-brand])')?.outerHTML,
    records: app.querySelectorAll('[data-record=copy]').length,
  };
}

/** The printable part of a sheet that is as narrow as A4 and as short as Letter. */
const PAPER = { width: 718, height: 980 };

/** Runs in the page. Chromium shrinks what is up to half as wide again as the sheet. */
function inspectPaper() {
  const scrolls = (part) =>
    /auto|scroll/.test(getComputedStyle(part).overflowX) && part.scrollWidth > part.clientWidth + 2;
  const record = document.querySelector('.sensitive')?.getBoundingClientRect();
  return {
    cutOff: [...document.querySelectorAll('.app *')].filter(scrolls).map((part) => part.className),
    colours: getComputedStyle(document.querySelector('.app h1')).printColorAdjust,
    fits: document.documentElement.scrollWidth <= 1.5 * innerWidth,
    recordOnFirstSheet: !record || record.bottom + scrollY <= innerHeight,
  };
}

test.each(APPS.map((app) => [app.id, app]))(
  '%s: each screen is branded, whole, alive and accessible in light and dark, and fits a projector, a phone and paper',
  async (_id, app) => {
    const space = workspace({ 'logo.svg': LOGO });
    const { key } = (
      await space.run('admin', 'brands', 'add', 'Zebra Works', '--logo-light', 'logo.svg', '--json')
    ).json;
    const [server, page] = await Promise.all([
      space.serve(),
      visitor({ reducedMotion: 'reduce', viewport: { width: 1280, height: 720 } }),
    ]);
    const faults = watchFaults(page, server);
    await page.goto(`${server.url}${screenPath(app, app.screens[0])}?key=${key}`);
    await page.locator('[data-brand] img').first().waitFor();

    const switchAppearance = () =>
      page.locator('[aria-label="Switch between light and dark"]').evaluate((button) => {
        button.click();
        return document.documentElement.classList.contains('dark') ? 'dark' : 'light';
      });
    let appearance = 'light';
    const paths = [];
    let recordsInAll = 0;
    for await (const { path, pattern } of screensOf(page, app)) {
      paths.push(path);
      const { records, ...seen } = await page.evaluate(inspect);
      recordsInAll += records;
      expect.soft(seen, path).toEqual({
        offTheSide: [],
        headings: 1,
        deadButtons: [],
        works: true,
        brand: 'Zebra Works',
      });
      expect.soft(records, path).toBeLessThan(2);
      expect.soft(await axeFindings(page, '.app'), `${path}, ${appearance}`).toEqual([]);
      appearance = appearance === 'light' ? 'dark' : 'light';
      expect(await switchAppearance()).toBe(appearance);
      // Only colours differ between the two.
      expect
        .soft(
          await axeFindings(page, '.app', 'color-contrast', 'link-in-text-block'),
          `${path}, ${appearance}`,
        )
        .toEqual([]);
      if (path === pattern) continue;
      await goTo(page, pattern.replace(/:\w+/g, 'no-such-id'));
      await expect
        .poll(() => page.locator('.app h1').innerText(), { message: pattern })
        .toMatch(/not found/i);
    }
    expect(recordsInAll).toBeGreaterThan(0);

    await page.setViewportSize({ width: 375, height: 700 });
    for (const path of paths) {
      await goTo(page, path);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${path}, phone`)
        .toBe(375);
    }

    await Promise.all([page.setViewportSize(PAPER), page.emulateMedia({ media: 'print' })]);
    for (const path of paths) {
      await goTo(page, path);
      expect
        .soft(await page.evaluate(inspectPaper), `${path}, paper`)
        .toEqual({ cutOff: [], colours: 'exact', fits: true, recordOnFirstSheet: true });
    }
    expect(faults).toEqual([]);
  },
);
