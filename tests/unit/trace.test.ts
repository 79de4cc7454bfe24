import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openCapture } from '../../src/formats/capture';
import { inspectFile } from '../../src/formats/inspect';
import { readTrace } from '../../src/formats/trace/read';
import { detailOf, search } from '../../src/formats/trace/search';
import { sliceAt, sliceIn, visitRow } from '../../src/formats/trace/slices';
import { edge, slice } from '../support/trace';

const read = (json) => readTrace({ format: 'trace', json, gzip: false, truncated: false });
const all = (trace) => Array.from(trace.slices.start, (_, index) => sliceIn(trace, index));
const outline = (events) =>
  all(read(events).trace).map(
    ({ name, row, total, self }) => `${name} row ${row}: ${self}/${total}`,
  );

test('the sample is summarised, gzipped or not', async () => {
  const text = readFileSync('fixtures/samples/shop-trace.json');
  const { json } = (await inspectFile('a', new Blob([text]))).summary;
  expect(json).toMatchObject({
    format: 'trace',
    events: JSON.parse(text).traceEvents.length,
    slices: String(text).match(/"ph":"X"/g).length,
    processes: 3,
    threads: 5,
    longTasks: 3,
    screenshots: 5,
    notes: [],
  });
  expect(json.longestTasks[0]).toMatchObject({ thread: 'CrRendererMain', ms: 212 });
  expect((await inspectFile('a', new Blob([gzipSync(text)]))).summary.json).toEqual(json);
});

test('a list that is left open, with a trailing comma, has its slice', async () => {
  const file = new File(['[{"name":"a","ph":"X","ts":0,"dur":5,"pid":1,"tid":1},'], 'a');
  expect(readTrace(await openCapture(file, 'trace')).trace.finished).toBe(1);
});

test.each([
  [
    'a child before its parent, ending together',
    [slice('b', 4, 6), slice('a', 0, 10)],
    ['a row 0: 4/10', 'b row 1: 6/6'],
  ],
  [
    'a child before its parent, starting together',
    [slice('b', 0, 6), slice('a', 0, 10)],
    ['a row 0: 4/10', 'b row 1: 6/6'],
  ],
  [
    'edges out of order',
    [edge('E', 10), edge('B', 1, 'b'), edge('B', 0, 'a'), edge('E', 9)],
    ['a row 0: 2/10', 'b row 1: 8/8'],
  ],
  ['neighbours that touch', [slice('a', 0, 5), slice('b', 5, 5)], ['a row 0: 5/5', 'b row 0: 5/5']],
  [
    'a child that rounding makes late',
    [slice('a', 0, 100), slice('b', 50, 51)],
    ['a row 0: 50/100', 'b row 1: 51/51'],
  ],
  [
    'overlaps that do not nest',
    [slice('a', 0, 10), slice('b', 5, 10), slice('c', 12, 10)],
    ['a row 0: 10/10', 'c row 0: 10/10', 'b row 1: 10/10'],
  ],
  [
    'ids and times as text, since the epoch',
    [slice('a', '1900000000000000', '0.125', { pid: 'Spans' })],
    ['a row 0: 0.125/0.125'],
  ],
])('nesting: %s', (_, events, expected) => expect(outline(events)).toEqual(expected));

test('odd events are noted, and block nothing', () => {
  const { trace, sources } = read([
    null,
    edge('E', 0),
    edge('B', 1, 'open'),
    slice('a', 2, 5),
    slice('b', 3),
    edge('i', 4),
  ]);
  expect(trace).toMatchObject({ events: 6, finished: 1, otherKinds: 1, length: 6 });
  expect(trace.notes.map((note) => note.split(': ')[1])).toEqual([
    '1 item.',
    '1 event.',
    '1 end event.',
    '1 slice.',
  ]);
  expect([0, 1].map((index) => detailOf(sources, index).finished)).toEqual([false, true]);
});

test('recursion is counted once, and only top-level slices of 50 ms are long', () => {
  const { trace } = read([
    slice('f', 0, 60_000),
    slice('f', 1, 55_000),
    slice('g', 70_000, 49_999),
    slice('g', 0, 50_000, { tid: 2 }),
  ]);
  expect(trace.totals).toMatchObject([
    { name: 'g', total: 99_999 },
    { name: 'f', count: 2, self: 60_000, total: 60_000 },
  ]);
  expect(trace.longTasks.map((index) => sliceIn(trace, index).total)).toEqual([60_000, 50_000]);
});

test('search goes in order of time, and into the arguments of both edges', () => {
  const { trace, sources } = read([
    edge('B', 0, 'Parse', { args: { line: 1 } }),
    slice('paint', 1, 1),
    edge('E', 5, '', { args: { data: { url: '/Paint.js' } } }),
    slice('Paint', 9, 1),
  ]);
  const starts = (deep) =>
    Array.from(search(sources, 'PAINT', deep).slices, (index) => trace.slices.start[index]);
  expect([starts(false), starts(true)]).toEqual([
    [1, 9],
    [0, 1, 9],
  ]);
  expect(detailOf(sources, 0).args).toEqual([
    ['line', '1'],
    ['data.url', '/Paint.js'],
  ]);
});

test('a screenshot is a picture, and never a document or an address', () => {
  const shot = (snapshot) => edge('O', 1, 'Screenshot', { args: { snapshot } });
  expect(
    read([shot(btoa('<svg/>')), shot('https://a.example/'), shot('/9j/AAAA')]).trace.screenshots,
  ).toEqual([{ at: 0, picture: 'data:image/jpeg;base64,/9j/AAAA' }]);
});

test('a full row is drawn in as many runs as there is room for, and a deep one needs no recursion', () => {
  const many = (make) => read(Array.from({ length: 50_000 }, (_, index) => make(index))).trace;
  const { slices } = many((index) => slice('a', 2 * index, 1));
  const runs = [];
  visitRow(slices, [0, 50_000], { from: 0, to: 100_000, grain: 1000 }, (first, after) =>
    runs.push(after - first),
  );
  expect(runs).toEqual(Array(100).fill(500));
  expect([4.5, 5.2, 5.5, 5.8].map((at) => sliceAt(slices, [0, 50_000], at, 0.3))).toEqual([
    2,
    2,
    undefined,
    3,
  ]);
  expect(many((index) => slice('a', index, 2 * (50_000 - index))).threads[0].rows).toHaveLength(
    50_001,
  );
});

test('whatever the events, rows are in order and self time is within total time', () => {
  const field = (usual) =>
    fc.oneof(
      { weight: 9, arbitrary: usual },
      { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 1 }) },
    );
  const event = fc.record({
    ph: field(fc.constantFrom('X', 'X', 'B', 'E', 'M')),
    name: field(fc.constantFrom('a', 'b', 'thread_name')),
    ts: field(fc.nat(60)),
    dur: field(fc.nat(30)),
    tid: field(fc.nat(1)),
    args: fc.jsonValue({ maxDepth: 1 }),
  });
  fc.assert(
    fc.property(fc.array(field(event), { size: 'medium' }), (events) => {
      const { trace } = read(events);
      const slices = all(trace);
      const wrong = slices.filter(({ start, total, self, thread, row }, index) => {
        const last = slices[index - 1];
        const overlaps =
          last?.thread === thread &&
          last.row === row &&
          last.start + last.total > (start + 1) * (1 + 1e-12);
        return overlaps || !(start >= 0 && self >= 0 && self <= total + 1 + trace.length * 1e-12);
      });
      expect(wrong).toEqual([]);
      expect(trace.totals.reduce((sum, { count }) => sum + count, 0)).toBe(slices.length);
    }),
    { seed: 8, numRuns: 150 },
  );
});
