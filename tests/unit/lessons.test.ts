import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LABS } from '../../src/catalog/labs';
import { excerptsOf } from '../../web/lab-source-plugin.js';
import { ROOT } from '../support/cli';

test.each(LABS)('$id has a whole lesson, and source to show', async ({ id, stoppers, defence }) => {
  const { lesson } = await import(`../../src/labs/${id}/lesson.ts`);
  const { toy } = await import(`../../src/labs/${id}/server.ts`);
  expect([
    ...new Intl.Segmenter('en', { granularity: 'sentence' }).segment(lesson.story),
  ]).toHaveLength(2);
  expect(Object.keys(lesson.stoppedBy).sort()).toEqual([...stoppers].sort());
  expect(lesson.references.map(({ url }) => url)).toContainEqual(
    expect.stringMatching(/^https:\/\/([\w-]+\.)*(mitre|owasp)\.org\//),
  );
  expect(
    lesson.quiz.map(({ options, answer }) => new Set(options).size > 2 && answer in options),
  ).toEqual([true, true]);

  const sides = excerptsOf(`${ROOT}/src/labs/${id}`).map(({ side }) => side);
  expect(sides).toEqual(
    expect.arrayContaining(
      defence ? ['vulnerable', 'fixed'] : [expect.stringMatching(/attack|vulnerable/)],
    ),
  );
  const real = Object.values(toy.moves ?? {}).some((move) => move.real);
  expect(!real || LABS.find((lab) => lab.id === id).needsClick).toBe(true);
});

test('no lab keeps anything in storage that is not tidied', () => {
  const files = readdirSync(`${ROOT}/src/labs`, { recursive: true, encoding: 'utf8' }).filter(
    (name) => /pages[/\\].*\.ts$/.test(name),
  );
  const writes = /localStorage\.setItem|indexedDB\.open|caches\.open/;
  expect([
    files.length > LABS.length,
    files.filter((name) => writes.test(readFileSync(`${ROOT}/src/labs/${name}`, 'utf8'))),
  ]).toEqual([true, []]);
});
