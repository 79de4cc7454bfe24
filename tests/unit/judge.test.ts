import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../src/core/judge';
import { ruling } from '../../src/core/verdict';

const rule = (kinds, defence = false) => {
  const verdict = judge(
    { lab: 'lab', defence },
    kinds.map((kind) => ({ kind, text: `<${kind}>` })),
  );
  return verdict && ruling(verdict);
};

test.each([
  ['exposed', false, 'exposed'],
  ['control probe attempted', false, undefined],
  ['control probe checked attempted deadline', false, 'blocked by browser'],
  ['control refused attempted', false, 'blocked by browser'],
  ['control refused unreached', false, 'blocked by browser'],
  ['control probe defended', true, 'blocked by defence'],
  ['control probe checked defended deadline', false, 'inconclusive'],
  ['control probe checked attempted deadline', true, 'inconclusive'],
  ['control probe checked unreached deadline', false, 'inconclusive'],
  ['control checked attempted fault deadline', false, 'inconclusive'],
  ['control checked defended deadline', true, 'inconclusive'],
  ['probe refused checked attempted deadline', false, 'inconclusive'],
  ['control probe checked prompted deadline', false, 'inconclusive'],
  ['deadline', false, 'inconclusive'],
  ['simulator-blocked', false, 'blocked by simulator'],
  ['control checked said-blocked', false, 'blocked by browser'],
  ['checked said-blocked', false, 'inconclusive'],
  ['control checked said-blocked exposed', false, 'exposed'],
  ['said-exposed', false, 'exposed'],
  ['control probe checked unconfirmed', false, 'inconclusive'],
])('%s (fix on: %s) is %s', (seen, defence, wanted) => {
  expect(rule(seen.split(' '), defence)).toBe(wanted);
});

const anySeen = fc.shuffledSubarray([
  'attempted',
  'unreached',
  'defended',
  'control',
  'probe',
  'checked',
  'refused',
  'bypassed',
  'fault',
  'prompted',
  'deadline',
]);
const holds = (predicate) =>
  fc.assert(fc.property(anySeen, fc.boolean(), predicate), { seed: 1, numRuns: 1000 });

test('a late marker overturns anything', () => {
  holds((seen, defence) => rule([...seen, 'exposed'], defence) === 'exposed');
});

test('nothing is blocked without the control and a sign of the outsider', () => {
  holds(
    (seen, defence) =>
      !rule(seen, defence)?.startsWith('blocked') ||
      (seen.includes('control') && (seen.includes('probe') || seen.includes('refused'))),
  );
});

test('every run has a verdict by its deadline', () => {
  holds((seen, defence) => rule([...seen, 'deadline'], defence) !== undefined);
});
