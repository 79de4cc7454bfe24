import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { steps, workspace } from '../support/cli';
import { keptProfile, visitor } from '../support/browser';

/** A visitor starts the lab, and gets its window and a record of all that the browser sends. */
async function start(lab, options = {}) {
  const [{ url }, page] = await Promise.all([
    workspace().serve(),
    visitor({ ...options, whole: true }),
  ]);
  const sent = [];
  page.context().on('request', (request) => sent.push(`${request.url()} ${request.postData()}`));
  await page.goto(`${url}/secdemo/${lab}`);
  const [tab] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('button', { name: 'Step by step' }).click(),
  ]);
  return {
    tab,
    sent,
    widget: tab.frameLocator('iframe'),
    outcome: () => page.locator('[data-outcome]').getAttribute('data-outcome'),
    verdict: () => page.getByRole('status', { name: 'Verdict' }).innerText(),
  };
}

test("a visitor's position is shown in the page, and is in no request", async () => {
  const { widget, sent, outcome } = await start('geolocation-abuse', {
    permissions: ['geolocation'],
    geolocation: { latitude: 48.7319, longitude: 21.6542 },
  });
  await widget.locator('.awaited').click();
  expect(await outcome()).toBe('exposed');
  expect(await widget.getByRole('status').innerText()).toContain('48.7319, 21.6542');
  expect(sent.filter((request) => request.includes('/collect'))).toHaveLength(1);
  expect(sent.join('\n')).not.toMatch(/48\.7|21\.6/);
});

test("what else is on a visitor's clipboard is neither sent nor removed", async () => {
  const { tab, widget, sent, outcome } = await start('clipboard-abuse', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await tab.locator('.awaited').click();
  await widget.locator('.awaited').waitFor();
  await tab.evaluate(() => navigator.clipboard.writeText('my-own-words'));
  await widget.locator('.awaited').click();
  expect(await outcome()).toBe('inconclusive');
  expect(await widget.getByRole('alert').innerText()).toContain('nothing to give');
  expect(sent.join('\n')).not.toMatch(/my-own-words|\/collect/);
  expect(await tab.evaluate(() => navigator.clipboard.readText())).toBe('my-own-words');
});

test('a prompt that a headless browser denies is inconclusive, and says why', async () => {
  const { widget, outcome, verdict } = await start('geolocation-abuse');
  await widget.locator('.awaited').click();
  expect(await outcome()).toBe('inconclusive');
  expect(await verdict()).toContain('dismissed or declined');
});

test("a stage's grant is recorded, and ends with the lab", async () => {
  const { verdicts } = await workspace().rehearse(
    steps('lab: geolocation-abuse', 'lab: geolocation-abuse'),
  );
  // Only an undecided permission is granted, so a second grant shows that the first had gone.
  const granted = [
    'exposed',
    true,
    expect.stringContaining('granted the permission and emulated the position'),
  ];
  expect(verdicts.map((verdict) => [ruling(verdict), verdict.staged, verdict.evidence])).toEqual([
    granted,
    granted,
  ]);
});

test("a permission that the browser's settings deny is blocked by the browser, with nothing staged", async () => {
  const settings = {
    profile: {
      default_content_setting_values: {
        geolocation: 2,
        notifications: 2,
        clipboard: 2,
        sensors: 2,
      },
    },
  };
  const space = workspace({ 'profile/Default/Preferences': JSON.stringify(settings) });
  const labs = ['geolocation-abuse', 'notification-abuse', 'clipboard-abuse', 'device-motion'];
  const { verdicts } = await space.rehearse(
    steps(...labs.map((lab) => `lab: ${lab}`)),
    ...keptProfile(space, space.at('profile')),
  );
  expect(verdicts.map((verdict) => [ruling(verdict), verdict.staged])).toEqual(
    labs.map(() => ['blocked by browser', undefined]),
  );
});
