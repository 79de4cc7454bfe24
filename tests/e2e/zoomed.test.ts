import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { quietProfile } from '../../src/stage/quiet-profile';
import { browserWith, keptProfile, runningBrowser } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { openPortal } from '../support/portal';
import { CHART } from '../support/talks';
import { presenting } from '../support/terminal';

// A presenter zooms in for the back of the room, which leaves the page little space.

const BY_HAND = {
  clickjacking: 'exposed',
  pastejacking: 'exposed',
  'drag-drop-leak-demo': 'blocked by browser',
};
const rulings = (verdicts) => Object.fromEntries(verdicts.map((each) => [each.lab, ruling(each)]));

/** A profile in which someone has zoomed the portal, as with Ctrl and +. */
function zoomedProfile(space, zoom) {
  const folder = quietProfile(space.at('zoomed'));
  const file = `${folder}/Default/Preferences`;
  const localhost = { zoom_level: Math.log(zoom) / Math.log(1.2) };
  const partition = { per_host_zoom_levels: { x: { localhost } } };
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), partition }));
  return folder;
}

test("an assessment makes the victim's moves, also where a toast lies over them", async () => {
  const space = workspace();
  const expected = { 'leak-paste': 'exposed', ...BY_HAND };
  const { json } = await space.run(
    'assess',
    `--only=${Object.keys(expected).join()}`,
    '--json',
    '--port=0',
    ...keptProfile(space, zoomedProfile(space, 2)),
  );
  expect(rulings(json.verdicts)).toEqual(expected);
});

test("a lab plays whose victim's view begins below the window, and is taller than it", async () => {
  const space = workspace();
  const { verdicts } = await space.rehearse(
    steps(...Object.keys(BY_HAND).map((lab) => `lab: ${lab}`)),
    ...keptProfile(space, zoomedProfile(space, 2.5)),
  );
  expect(rulings(verdicts)).toEqual(BY_HAND);
});

/** Runs in the page, where a busy machine cannot let the toast's four seconds pass between two calls. */
async function holdToast(arrival) {
  document.querySelector('[data-record=copy]').click();
  const toast = () => document.querySelector('[data-sonner-toast]');
  while (!toast()) await new Promise(requestAnimationFrame);
  // As under a resting pointer, it then stays.
  toast().dispatchEvent(new MouseEvent('mousemove', { bubbles: true }));
  const cover = () => {
    toast().parentElement.style.cssText += 'inset: 0; width: auto';
    toast().style.cssText +=
      'inset: 0; width: auto; height: auto; transform: none; transition: none';
  };
  if (!arrival) return cover();
  document.querySelector('[data-record=export]').addEventListener(arrival, cover, { once: true });
}

test.each([
  ['stays over a button', undefined],
  ['slides over a button just before the press', 'pointermove'],
  ['slides over a button in mid-press', 'pointerdown'],
])('a toast that %s is closed, and does not pass for protection', async (_, arrival) => {
  const { terminal, page } = await presenting(
    steps(`open: ${CHART}`, 'cue: Go', 'leak: { via: download }'),
  );
  await page.evaluate(holdToast, arrival);
  terminal.press(' ');
  await terminal.sees(/FINISHED|HELD/);
  expect(terminal.screen()).toMatch(/leak-download +exposed/);
  await page.getByText('Record copied').waitFor({ state: 'detached' });
});

test.each([
  [540, true],
  [810, false],
])('in a window %i high, a lab and then its verdict are in sight', async (height, scrolls) => {
  const { page } = await openPortal('/secdemo/formjacking');
  await page.setViewportSize({ width: 960, height });
  await page.getByRole('button', { name: 'Run attack' }).click();
  const verdict = page.locator('[data-outcome]');
  await verdict.waitFor();
  const view = await page.locator('iframe').boundingBox();
  expect([await page.evaluate(() => scrollY > 0), view.y + view.height * 0.8 < height]).toEqual([
    scrolls,
    true,
  ]);
  await page.evaluate(() => scrollTo(0, 500));
  expect((await verdict.boundingBox()).y).toBeGreaterThan(50);
});

test.each([
  ['1600x1000', 1.5],
  ['1440x900', 0.75],
  ['1440x900', 1.25],
  ['1366x768', 1],
  ['1280x600', 1],
])(
  "on a %s screen at zoom %d, a lab's window lies over its place, clear of the verdict",
  async (screen, zoom) => {
    const space = workspace();
    const [{ url }, { browser }] = await Promise.all([
      space.serve(),
      runningBrowser(
        zoomedProfile(space, zoom),
        browserWith(space, `--screen-info={${screen}}`, '--start-maximized'),
      ),
    ]);
    const [page] = browser.contexts()[0].pages();
    await page.goto(`${url}/secdemo/csrf-attack`);
    const opening = page.waitForEvent('popup');
    await page.getByRole('button', { name: 'Step by step' }).click();
    const popup = await opening;
    await popup.waitForURL('**/r/**');
    const place = await page.locator('[data-tab-place]').evaluate((element, scale) => {
      const { left, top, width } = element.getBoundingClientRect();
      return [
        screenX + scale * left,
        screenY + outerHeight - scale * (innerHeight - top),
        scale * width,
      ];
    }, zoom);
    expect(await popup.evaluate(() => [screenX, screenY, outerWidth])).toEqual(
      place.map((measure) => expect.closeTo(measure, -1)),
    );
  },
);
