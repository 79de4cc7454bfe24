import { expect } from 'vitest';
import { LABS } from '../../src/catalog/labs';
import { ruling } from '../../src/core/verdict';
import { runSealed } from './networks';

/** Current browsers stop these by themselves. */
export const BUILT_IN = ['mixed-content', 'webrtc-leak', 'drag-drop-leak-demo'];

export const inPlainChromium = ({ id }) =>
  BUILT_IN.includes(id) ? expect.stringMatching(/^(blocked by browser|inconclusive)/) : 'exposed';

export const forEachLab = (expected, labs = LABS) =>
  Object.fromEntries(labs.map((lab) => [lab.id, expected(lab)]));

/** Gives each lab's ruling by its id. An inconclusive one comes with its reason, for the test's report. */
export async function assessLabs(space, flags = [], labs = LABS) {
  const run = labs.some(({ id }) => id === 'webrtc-leak') ? runSealed.bind(null, space) : space.run;
  const { json, status, stderr } = await run(
    'assess',
    '--json',
    '--port',
    '0',
    '--only',
    labs.map(({ id }) => id).join(),
    ...flags,
  );
  expect(status, stderr).toBe(0);
  const words = (verdict) =>
    verdict.outcome === 'inconclusive' ? `inconclusive: ${verdict.evidence}` : ruling(verdict);
  return {
    ...json,
    rulings: Object.fromEntries(json.verdicts.map((verdict) => [verdict.lab, words(verdict)])),
  };
}

async function makeMove(tab, frame) {
  const place = frame.locator('.awaited');
  const { name, real } = await frame.evaluate(() => {
    const name = document.querySelector('.awaited')?.dataset.move;
    return {
      name,
      real:
        name &&
        JSON.parse(document.querySelector('meta[name=demoportal-run]').content).realMoves[name],
    };
  });
  if (!name) return;
  const { x, y, width, height } = await place.boundingBox({ timeout: 1000 });
  await tab.mouse.move(x + width / 2, y + height / 2);
  await tab.mouse.down();
  for (const other of real === 'drag' ? tab.frames() : []) {
    const [drop] = await other.locator(`[data-drop="${name}"]`).all();
    const box = await drop?.boundingBox();
    if (box) await tab.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 6 });
  }
  await tab.mouse.up();
  if (real === 'copy') await place.selectText({ timeout: 1000 });
  if (real === 'copy' || real === 'paste')
    await tab.keyboard.press(real === 'copy' ? 'ControlOrMeta+c' : 'ControlOrMeta+v');
}

/** Does whatever the lab that is open marks for the learner, until it has a verdict. Gives what it asked. */
export async function followAsLearner(page) {
  const verdict = page.getByRole('status', { name: 'Verdict' });
  const asked = new Set();
  let saved = false;
  page.once('download', () => (saved = true));
  await expect
    .poll(
      async () => {
        if (await verdict.locator('[data-outcome]').count()) return true;
        const [prompt] = await verdict.locator('[data-prompt]').allInnerTexts();
        if (!prompt) return false;
        asked.add(prompt);
        const [reply] = await verdict.getByRole('button', { name: 'It was saved' }).all();
        if (saved) await reply?.click();
        // The decoy lies under an invisible frame, and has no mark.
        if (prompt.includes('Claim your prize'))
          await page.frameLocator('iframe').locator('#claim').click({ force: true });
        for (const tab of page.context().pages())
          // A frame may move on while it is being read.
          for (const frame of tab.frames()) await makeMove(tab, frame).catch(() => {});
        return false;
      },
      { interval: 100, message: page.url() },
    )
    .toBe(true);
  return [...asked];
}
