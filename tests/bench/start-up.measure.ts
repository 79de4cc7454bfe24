import { once } from 'node:events';
import { expect, test } from 'vitest';
import { BROWSER } from '../support/browser';
import { BIN, ROOT, startProgram, workspace } from '../support/cli';
import { send } from '../support/http';
import { inTerminal } from '../support/terminal';
import { percentile, printFigure, timed } from './figures';

/** Medians of two measurements taken in turn, after one round to warm the disk cache. */
async function inTurns(rounds, ours, floor) {
  const samples = [[], []];
  for (let round = 0; round <= rounds; round += 1) {
    samples[0].push(await ours());
    samples[1].push(await floor());
  }
  return samples.map((each) => percentile(each.slice(1), 0.5));
}

test('--help', async () => {
  const space = workspace();
  const [ms, floorMs] = await inTurns(
    31,
    () => timed(() => space.run('--help')),
    () => timed(() => startProgram(process.execPath, ['-e', ''], { env: space.env }).ended),
  );
  printFigure({
    name: '--help, median of 31',
    ms,
    floor: 'bare Node',
    floorMs,
    target: '2.5x',
    met: ms <= 2.5 * floorMs,
  });
});

test('serve, until it answers', async () => {
  const space = workspace();
  async function untilAnswer(...args) {
    const start = performance.now();
    const { child, ended } = startProgram(process.execPath, args, { env: space.env });
    const [said] = await once(child.stdout, 'data');
    const { status } = await send(`http://127.0.0.1:${Number(/\d+$/m.exec(said))}/api/settings`);
    const ms = performance.now() - start;
    expect(status).toBe(200);
    child.kill();
    await ended;
    return ms;
  }
  const [ms, floorMs] = await inTurns(
    21,
    () => untilAnswer(BIN, 'serve', '--port', '0'),
    () => untilAnswer(`${ROOT}/tests/bench/bare-express.js`, '{}'),
  );
  printFigure({
    name: 'serve ready, median of 21',
    ms,
    floor: 'bare Express',
    floorMs,
    target: '2x',
    met: ms <= 2 * floorMs,
  });
});

test('command to first scene', async () => {
  const space = workspace();
  async function show() {
    const start = performance.now();
    const terminal = inTerminal(space, ['present', '--port', '0']);
    await new Promise((resolve) =>
      terminal.child.onData((data) => data.includes('READY') && resolve()),
    );
    const ms = performance.now() - start;
    terminal.press('q');
    await terminal.ended;
    return ms;
  }
  async function bare() {
    const { child, ended } = startProgram(
      process.execPath,
      [`${ROOT}/tests/bench/bare-playwright.js`, BROWSER],
      { env: space.env },
    );
    const ms = await timed(() => once(child.stdout, 'data'));
    await ended;
    return ms;
  }
  const [ms, floorMs] = await inTurns(15, show, bare);
  printFigure({
    name: "command to the tour's first scene, median of 15",
    ms,
    floor: 'bare Playwright',
    floorMs,
    target: '1.5x',
    met: ms <= 1.5 * floorMs,
  });
});
