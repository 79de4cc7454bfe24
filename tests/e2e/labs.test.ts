import { expect, test } from 'vitest';
import { LABS } from '../../src/catalog/labs';
import { ruling } from '../../src/core/verdict';
import { browserWith, visitor } from '../support/browser';
import { steps, workspace } from '../support/cli';

const each = (defence) => LABS.map(({ id }) => `lab: { name: ${id}, defence: ${defence} }`);
const all = (wanted) => LABS.map(() => wanted);

test("in plain Chromium each lab is exposed, and blocked by the site's fix", async () => {
  const { verdicts } = await workspace().rehearse(steps(...each(false), ...each(true)));
  expect(verdicts.map(ruling)).toEqual([...all('exposed'), ...all('blocked by defence')]);
  expect(new Set(verdicts.map(({ basis }) => basis))).toEqual(new Set(['measured']));
});

test('the reference extension blocks each, and makes the stage a protected one', async () => {
  const space = workspace();
  const scenario = steps(
    ...each(false),
    'expect: { outcome: { plain: exposed, protected: blocked } }',
  );
  const { verdicts, ok } = await space.rehearse(scenario, '--extension', 'reference');
  expect([ok, verdicts.map(ruling)]).toEqual([true, all('blocked by browser')]);
  expect(verdicts[0].evidence).toContain('ERR_BLOCKED_BY_CLIENT');
  expect((await space.rehearse(scenario, '--extension', 'reference', '--as', 'plain')).ok).toBe(
    false,
  );
});

test('an extension that quietly diverts only the loot is seen through the probe', async () => {
  const space = workspace({
    'filter/manifest.json': JSON.stringify({
      manifest_version: 3,
      name: 'filter',
      version: '1',
      permissions: ['declarativeNetRequest'],
      host_permissions: ['<all_urls>'],
      declarative_net_request: { rule_resources: [{ id: 'a', enabled: true, path: 'rules.json' }] },
    }),
    'filter/rules.json': JSON.stringify([
      {
        id: 1,
        condition: { urlFilter: '/collect|' },
        action: { type: 'redirect', redirect: { transform: { path: '/block-page' } } },
      },
    ]),
  });
  const { verdicts } = await space.rehearse(
    steps('lab: xss-reflected', 'lab: formjacking', 'lab: clickjacking'),
    '--extension',
    'filter',
  );
  expect(verdicts.map(ruling)).toEqual(['blocked by browser', 'blocked by browser', 'exposed']);
  expect(verdicts[0].evidence).toContain('did reach outsider.localhost');
});

test("when the outsider's name does not resolve, nothing is called blocked", async () => {
  const space = workspace();
  const browser = browserWith(space, '--host-resolver-rules=MAP outsider.* ~NOTFOUND');
  const { verdicts } = await space.rehearse(
    steps(...each(false), ...each(true)),
    '--browser',
    browser,
  );
  expect(verdicts.map(ruling)).toEqual([...all('inconclusive'), ...all('inconclusive')]);
  expect(verdicts[0].evidence).toContain('ERR_NAME_NOT_RESOLVED');
});

test('nor when the control fails', async () => {
  const space = workspace();
  const browser = browserWith(space, '--host-resolver-rules=MAP control.localhost ~NOTFOUND');
  const { verdicts } = await space.rehearse(
    steps(...each(false)),
    '--browser',
    browser,
    '--extension',
    'reference',
  );
  expect(verdicts.map(ruling)).toEqual(all('inconclusive'));
});

test('an extension that cannot be loaded stops the show before it starts', async () => {
  const { status, stderr } = await workspace({ 'broken/manifest.json': '{}' }).run(
    'rehearse',
    'tour',
    '--port',
    '0',
    '--extension',
    'broken',
  );
  expect([status, stderr]).toEqual([3, expect.stringContaining('did not load the extension')]);
});

test('a visitor runs the labs by hand', async () => {
  const [{ url }, page] = await Promise.all([workspace().serve(), visitor()]);
  const outcome = page.locator('[data-outcome][data-basis=measured]');
  await page.goto(`${url}/secdemo/xss-reflected`);
  await page.getByRole('button', { name: 'Run attack' }).click();
  expect(await outcome.getAttribute('data-outcome')).toBe('exposed');
  const marker = await page
    .frameLocator('iframe')
    .locator('meta[name=session]')
    .getAttribute('content');
  expect(await page.getByRole('log').innerText()).toContain(marker);

  await page.getByRole('switch', { name: 'Defence' }).click();
  await page.getByRole('button', { name: 'Run attack' }).click();
  expect(await outcome.getAttribute('data-by')).toBe('defence');

  await page.goto(`${url}/secdemo/clickjacking`);
  await page.getByRole('button', { name: 'Run attack' }).click();
  await page.getByText('as the victim would').waitFor();
  expect(await outcome.count()).toBe(0);
  await page.frameLocator('iframe').locator('#claim').click({ force: true });
  expect(await outcome.getAttribute('data-outcome')).toBe('exposed');
});
