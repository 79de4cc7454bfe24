import { expect, test } from 'vitest';
import { Recovery } from '../../src/show/recovery';

/** How many of six losses, this many seconds apart, are mended before the show holds. */
async function mended({ seconds, midStep, movesOn }) {
  let now = 0;
  const playhead = { position: { scene: 0, step: 0 }, rebuild: async () => {} };
  const recovery = new Recovery({ notify() {} }, { interrupt() {} }, playhead, () => now);
  for (let losses = 0; losses < 6; losses += 1) {
    const refusal = await recovery.afterLoss({ midStep })().catch(String);
    if (refusal) return losses;
    now += seconds * 1000;
    if (movesOn) playhead.position = { scene: 0, step: losses + 1 };
  }
  return 6;
}

test.each([
  ['in quick succession', { seconds: 2, midStep: false, movesOn: true }, 3],
  ['slowly, but always in one step', { seconds: 15, midStep: true, movesOn: false }, 3],
  ['slowly, in different steps', { seconds: 15, midStep: true, movesOn: true }, 6],
  ['slowly, while the show waits', { seconds: 15, midStep: false, movesOn: false }, 6],
])('of six losses that come %s', async (_, losses, count) => {
  expect(await mended(losses)).toBe(count);
});
