import { expect, test } from 'vitest';
import { ruling } from '../../src/core/verdict';
import { workspace } from '../support/cli';
import { runSealed } from '../support/networks';
import { percentile, printFigure, timed } from './figures';

const ROUNDS = 10;

test('a whole assessment, ten times in a row', { timeout: 1_800_000 }, async () => {
  const space = workspace();
  const [samples, floors, results] = [[], [], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    samples.push(
      await timed(async () => {
        const { json } = await runSealed(space, 'assess', '--json', '--port', '0');
        results.push(json.verdicts.map((verdict) => `${verdict.lab}: ${ruling(verdict)}`));
      }),
    );
    floors.push(
      await timed(() =>
        runSealed(space, 'assess', '--json', '--port', '0', '--only', 'formjacking'),
      ),
    );
  }
  const ms = percentile(samples, 0.5);
  printFigure({
    name: `assess, ${results[0].length} checks, median of ${ROUNDS}`,
    ms,
    floor: 'one lab',
    floorMs: percentile(floors, 0.5),
    target: '45 s',
    met: ms <= 45_000,
  });
  expect(results).toEqual(results.map(() => results[0]));
});
