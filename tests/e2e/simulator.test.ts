import { expect, test } from 'vitest';
import {
  appears,
  button,
  go,
  lines,
  soon,
  stopClock,
  stored,
  tileTitles,
  toasts,
} from '../support/frame';
import { openPortal } from '../support/portal';

const ATTACKS = [
  ['Phishing', 'Phishing detection', 'Phishing attempt detected and blocked'],
  ['Data exfiltration', 'Data loss prevention', 'Data exfiltration prevented'],
  ['Clipboard hijack', 'Clipboard protection', 'Clipboard hijacking blocked'],
  ['Screen capture', 'Screenshot protection', 'Screenshot blocked - sensitive data protected'],
  ['Credential theft', 'Credential protection', 'Credential theft attempt blocked'],
  ['Privilege escalation', 'Credential protection', 'Privilege escalation attempt detected'],
  ['Malicious download', 'Download scanning', 'Malicious download blocked'],
];
const BEAT_MS = 1200;

async function openSimulator(path) {
  const portal = await openPortal(path);
  const { page } = portal;
  await page.locator('h1').waitFor();
  await stopClock(page);
  const panel = page.getByRole('complementary', { name: 'Simulator panel' });
  const scene = page.getByRole('region', { name: 'Simulated attack' });
  const inPhase = (phase) => appears(page, scene.and(page.locator(`[data-phase=${phase}]`)));
  async function playsTo(ending) {
    for (const phase of ['first', 'second', ending]) {
      await inPhase(phase);
      expect(await lines(scene)).toContain('Simulated');
      // The page's clock gives a timer that another timer set one more millisecond.
      if (phase !== ending) await page.clock.runFor(BEAT_MS + 2);
    }
  }
  const status = async () => (await lines(panel.getByRole('status'))).join(' ');
  return { ...portal, panel, scene, playsTo, status };
}

test('each attack ends in its toast while its protection is on, plays through while it is off, and is labelled Simulated', async () => {
  const { page, panel, scene, playsTo, status } = await openSimulator('/demo/healthcare');
  await page.keyboard.press('Control+Shift+I');
  await appears(page, panel);
  const switches = panel
    .getByRole('region', { name: 'Protections' })
    .getByRole('switch', { checked: true });
  expect(await switches.count()).toBe(6);

  for (const [attack, protection, message] of ATTACKS) {
    await button(panel, attack).press('Enter');
    expect(await status()).toBe(`Active: ${attack} /demo/healthcare/dashboard`);
    await playsTo('blocked');
    await appears(page, toasts(page));
    expect([await lines(toasts(page)), await status()]).toEqual([
      ['Secure Browser', message, 'Simulated'],
      'Idle',
    ]);
    await page.clock.runFor(4900);
    expect(await toasts(page).count()).toBe(1);
    await page.clock.runFor(100);
    await soon(page, async () => [await toasts(page).count(), await scene.count()]).toEqual([0, 0]);

    await panel.getByRole('switch', { name: protection }).press('Space');
    expect(await switches.count()).toBe(5);
    await button(panel, attack).press('Enter');
    await playsTo('exposed');
    expect([await toasts(page).count(), await scene.innerText()]).toEqual([
      0,
      expect.not.stringContaining(message),
    ]);
    await panel.getByRole('switch', { name: protection }).press('Space');
  }

  const history = panel.getByRole('region', { name: 'Blocked so far' }).locator('p');
  expect((await history.allInnerTexts()).map((entry) => entry.split('\n')[0])).toEqual(
    ATTACKS.map(([attack]) => attack).toReversed(),
  );
  expect((await stored(page, 'demoportal_visitor'))['simulator.history'][0]).toEqual({
    timestamp: expect.any(Number),
    type: 'malicious-download',
    blocked: true,
  });
  await button(panel, 'Clear the history').click();
  expect(await history.allInnerTexts()).toEqual(['Nothing yet.']);
});

test("automatic mode waits 3 s; reset stops the attack and goes back to manual; the toast has the browser's name", async () => {
  const { page, space, panel, scene, playsTo, status } = await openSimulator('/');
  await space.run('admin', 'settings', '--browser-name', '<b>Harbor</b>');
  // Changes reach the page in order, so the name is there once the tile is gone.
  await space.run('admin', 'tiles', 'hide', 'bank');
  await soon(page, async () =>
    (await tileTitles(page)).filter((title) => /^(Bank|CRM)$/.test(title)),
  ).toEqual(['CRM']);
  await button(page, 'Attack simulator').click();
  const automatic = panel.getByRole('switch', { name: 'Start 3 seconds after choosing' });
  await automatic.click();
  await button(panel, 'Phishing').click();
  await page.clock.runFor(2900);
  expect(await status()).toBe('Ready: Phishing /');
  await page.clock.runFor(100);
  await appears(page, scene);
  await button(panel, 'Reset the simulator').click();
  await page.clock.runFor(3 * BEAT_MS);
  expect([
    await status(),
    await automatic.isChecked(),
    await scene.count(),
    await toasts(page).count(),
  ]).toEqual(['Idle', false, 0, 0]);

  await button(panel, 'Phishing').press('Enter');
  await playsTo('blocked');
  await appears(page, toasts(page));
  expect((await lines(toasts(page)))[0]).toBe('<b>Harbor</b>');
  await button(panel, 'Malicious download').press('Enter');
  // A toast is dismissed over a few frames.
  await page.clock.runFor(100);
  await soon(page, () => toasts(page).count()).toBe(0);
});

test('a link only readies an attack, unless it says auto; a bad delay is 2 s, and a bad type is ignored', async () => {
  const { page, panel, scene, status } = await openSimulator('/');
  await go(page, '/?attack=phishing&delay=0');
  await appears(page, panel);
  await page.clock.runFor(10_000);
  expect([await status(), await scene.count()]).toEqual(['Ready: Phishing /', 0]);

  for (const [query, ms] of [
    ['', 2000],
    ['&delay=500', 500],
    ['&delay=-5', 2000],
    ['&delay=soon', 2000],
    ['&delay=99999999999', 2000],
  ]) {
    await button(panel, 'Reset the simulator').press('Enter');
    await go(page, `/?attack=credential-theft&auto=true${query}`);
    await soon(page, status).toBe('Ready: Credential theft /');
    await page.clock.runFor(ms - 1);
    expect([query, await status()]).toEqual([query, 'Ready: Credential theft /']);
    await page.clock.runFor(1);
    await soon(page, status).toBe('Active: Credential theft /');
  }

  await go(page, '/nowhere?attack=constructor&auto=true&delay=0');
  await appears(page, page.getByText('Oops!'));
  await page.clock.runFor(3 * BEAT_MS);
  expect([await status(), await scene.count(), await toasts(page).count()]).toEqual(['Idle', 0, 0]);
});
