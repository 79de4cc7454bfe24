import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { openApp } from '../support/apps';
import { steps, workspace } from '../support/cli';
import { extension, rewritesText } from '../support/extensions';

test.each([
  ['replaces', 'font.append(text.data); text.replaceWith(font);'],
  ['wraps', 'text.before(font); font.append(text);'],
  ['cuts up', 'font.append(text.splitText(0)); text.after(font);'],
])('under an extension that %s every text, pages stay current and labs run', async (_, swap) => {
  const space = workspace();
  const policy = extension(space, {
    script: rewritesText(swap),
    hosts: '*.localhost',
    frames: true,
  });
  const { errors, verdicts } = await space.rehearse(
    steps(
      'open: /demo/healthcare/patient-search',
      'type: { into: Search patients, text: Alvarez }',
      'expect: { text: 1 of 40 patients }',
      'lab: xss-reflected',
      'lab: { name: xss-reflected, defence: true }',
    ),
    '--extension',
    policy,
  );
  expect([errors, verdicts.map(ruling)]).toEqual([[], ['exposed', 'blocked by defence']]);
});

test('a page goes on working when a policy has removed some of its elements', async () => {
  const { page } = await openApp('/demo/healthcare/patient-search');
  const rows = page.locator('.data-grid tbody tr');
  await rows.last().evaluate((row) => row.remove());
  await page.getByLabel('Search patients').fill('Alvarez');
  await page.getByText(/1 of 40 patients|went wrong/).waitFor();
  expect(await rows.allInnerTexts()).toEqual([expect.stringContaining('Alvarez')]);
});
