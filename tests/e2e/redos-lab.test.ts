import { expect, test } from 'vitest';
import { visitPortal } from '../support/portal';

test("a learner's runaway or invalid pattern is stopped, and the page stays alive", async () => {
  const { page } = await visitPortal('/secdemo/redos-demo');
  await page.locator('[data-lab-defence]').click();
  await page.getByRole('button', { name: 'Run attack' }).click();
  const outcome = page.locator('[data-outcome]');
  expect(await outcome.getAttribute('data-by')).toBe('defence');

  const toy = page.frameLocator('iframe');
  async function tryPattern(pattern, result) {
    await toy.getByLabel('Pattern').fill(pattern);
    await toy.getByRole('button', { name: 'Test rule' }).click();
    await expect.poll(() => toy.getByRole('status').innerText()).toMatch(result);
  }
  await tryPattern('^(a|a)*$', /^Stopped at \d+ characters/);
  await tryPattern('(a', /Invalid regular expression/);
  await tryPattern('^a+$', /^Finished every input/);
  expect(await toy.locator('#plot circle').count()).toBe(47);
  expect(await outcome.getAttribute('data-by')).toBe('defence');
});
