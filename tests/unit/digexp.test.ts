import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRuns, withImported, withNamed, writeRuns } from '../../web/tools/digexp/run-file';
import { compare, percentile, rankScore } from '../../web/tools/digexp/statistics';

const run = (values, more = {}) => ({
  name: 'Office',
  startedAt: '2030-04-09T14:30:00.000Z',
  server: 'localhost',
  browser: 'Any',
  bytes: 1000,
  samples: { latency: values, download: values, upload: values, pageLoad: values },
  ...more,
});
const from = (first, step = 1, length = 10) =>
  Array.from({ length }, (_, index) => first + index * step);
const read = (content) => readRuns(new File([content], 'runs.json'));

test("a percentile is interpolated, and a rate's counts from the fast end", () => {
  const values = [50, 10, 40, 20, 30];
  expect([0, 0.5, 0.95].map((share) => percentile('latency', values, share))).toEqual([10, 30, 48]);
  expect(percentile('download', values, 0.95)).toBeCloseTo(12);
});

test('the rank score follows the formula, with and without ties', () => {
  expect(rankScore(from(1), from(11))).toBeCloseTo(49.5 / Math.sqrt(175));
  // U is 1 of 9, and the three 2s take 24/30 from the variance's 7.
  expect(rankScore([1, 2, 2], [2, 3, 4])).toBeCloseTo(3 / Math.sqrt(0.75 * 6.2));
  expect(rankScore([5, 5], [5, 5])).toBe(0);
});

test.each([
  ['a longer time', 'latency', run(from(20)), run(from(40)), 'Slower'],
  ['a shorter time', 'pageLoad', run(from(40)), run(from(20)), 'Faster'],
  ['a higher rate', 'upload', run(from(20)), run(from(40)), 'Faster'],
  ['a wide overlap', 'latency', run(from(10, 10)), run(from(25, 10)), 'Within the noise'],
  ['a steady 2%', 'latency', run(from(100, 0.01)), run(from(102, 0.01)), 'Within the noise'],
  ['half a millisecond', 'latency', run(from(1, 0.01)), run(from(1.5, 0.01)), 'Within the noise'],
  ['seven rounds', 'latency', run(from(20)), run(from(90, 1, 7)), 'Too few rounds'],
  ['another size', 'download', run(from(20)), run(from(90), { bytes: 5 }), 'Sizes differ'],
])('a comparison of %s', (_name, id, baseline, other, reading) => {
  expect(compare(id, baseline, other).reading).toBe(reading);
});

test('swapping two runs swaps the reading, and a file gives back what was written', async () => {
  const values = fc.array(fc.double({ min: 0.1, max: 1e4, noNaN: true }), {
    minLength: 1,
    maxLength: 50,
  });
  const property = fc.asyncProperty(values, values, async (first, second) => {
    const [a, b] = [run(first), run(second)];
    const { reading, change } = compare('latency', a, b);
    expect(change).toBeGreaterThan(-1);
    expect(compare('latency', b, a).reading).toBe(
      { Faster: 'Slower', Slower: 'Faster' }[reading] ?? reading,
    );
    expect(await read(writeRuns([a, b]))).toEqual([a, b]);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test.each([
  ['', 'runs.json is empty'],
  [' '.repeat(1_000_001), 'larger than 1 MB'],
  [writeRuns([run([1])]).slice(0, -9), 'not valid JSON'],
  [new Uint8Array([0xff, 0xfe, 0]), 'not UTF-8'],
  ['null', 'some other JSON'],
  ['{"log":{"entries":[]}}', 'some other JSON'],
  [writeRuns([run([0])]), 'runs.0.samples.latency.0 is wrong'],
  [writeRuns([run([1], { startedAt: 'soon' })]), 'runs.0.startedAt is wrong'],
  [writeRuns([run([1])]).replace('"version": 1', '"version": 2'), 'version is wrong'],
])('bad file %# is refused', async (content, reason) => {
  await expect(read(content)).rejects.toThrow(reason);
});

test('neither a name nor an import replaces a saved run', () => {
  const saved = [run([1])];
  expect(() => withNamed(saved, run([2]), ' office ')).toThrow('already a run called');
  expect(withImported(saved, [run([1]), run([2]), run([3])]).map(({ name }) => name)).toEqual([
    'Office',
    'Office (2)',
    'Office (3)',
  ]);
  expect(() =>
    withImported(
      saved,
      from(2, 1, 50).map((value) => run([value])),
    ),
  ).toThrow('50 runs can be kept');
});
