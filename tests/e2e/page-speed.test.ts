import { expect, test } from 'vitest';
import { findRoute } from '../../src/catalog/routes';
import { visitPortal } from '../support/portal';

/** Runs in the page. The portal asks for its fonts as soon as a prefetched page is ready. */
const prefetch = (path) =>
  new Promise((resolve) => {
    FontFace.prototype.load = async () => resolve();
    void demoportalAgent.call('prefetch', [[path]]);
  });

/** Runs in the page, and tells whether the way there showed the loading bar. */
async function loadsOnTheWayTo(path) {
  let loading = false;
  new MutationObserver(() => {
    loading ||= document.querySelector('[role=progressbar][aria-label=Loading]') !== null;
  }).observe(document, { subtree: true, childList: true });
  await demoportalAgent.call('navigate', [path]);
  return loading;
}

test('a page that was loaded ahead is drawn at once, with no loading state first', async () => {
  const { page } = await visitPortal();
  await page.locator('h1').waitFor();
  expect(await page.evaluate(loadsOnTheWayTo, '/secdemo/csrf-attack')).toBe(true);
  for (const path of ['/secdemo', '/secdemo/formjacking', '/tools/trace', '/demo/crm/leads']) {
    await page.evaluate(prefetch, path);
    expect([path, await page.evaluate(loadsOnTheWayTo, path)]).toEqual([path, false]);
    expect((await page.title()).toLowerCase()).toContain(findRoute(path).title.toLowerCase());
  }
});

test("the rules for an element's children are ones that Chromium can rule out by ancestor", async () => {
  const { page } = await visitPortal('/demo/crm/leads');
  await page.locator('.app h1').waitFor();
  const selectors = await page.evaluate(() => {
    const within = (rule) => [
      rule.selectorText ?? '',
      ...[...(rule.cssRules ?? [])].flatMap(within),
    ];
    return [...document.styleSheets].flatMap(within);
  });
  expect(selectors).toContain(String.raw`.\*\:truncate > *`);
  expect(selectors.filter((selector) => /^:is\(\S+ > \*\)/.test(selector))).toEqual([]);
});
