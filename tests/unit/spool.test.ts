import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Spool } from '../../src/video/spool';
import { scratchFolder } from '../support/cli';

const shown = (spool, end) =>
  [...spool.stills(end)].flatMap(({ jpeg, frames }) =>
    Array.from({ length: frames }, () => jpeg[0]),
  );

test('each frame shows the latest picture, however the pictures arrive', () => {
  const folder = scratchFolder();
  const arrival = fc.record({ picture: fc.nat(3), gap: fc.oneof(fc.nat(1), fc.nat(100)) });
  const property = fc.property(fc.array(arrival, { minLength: 1 }), (arrivals) => {
    const spool = new Spool(folder);
    const wanted = [];
    for (const { picture, gap } of arrivals) {
      spool.add(Uint8Array.of(picture), wanted.length);
      wanted.push(...Array.from({ length: gap }, () => picture));
    }
    expect(shown(spool, wanted.length)).toEqual(wanted);
    spool.close();
  });
  fc.assert(property, { seed: 1 });
});

test('a full spool takes no more, keeps what it has, and is no file that could be left behind', () => {
  const folder = scratchFolder();
  const spool = new Spool(folder, 2000);
  const add = (frame) => spool.add(new Uint8Array(1000).fill(frame), frame);
  [0, 1, 2].forEach(add);
  expect(() => add(3)).toThrow('limit of 2 kB');
  expect(shown(spool, 3)).toEqual([0, 1, 2]);
  expect(readdirSync(folder)).toEqual([]);
  spool.close();
});
