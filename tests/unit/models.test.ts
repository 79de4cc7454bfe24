import { expect, test } from 'vitest';
import { model as spectre } from '../../src/labs/spectre-demo/model';
import { model as dependency } from '../../src/labs/supply-chain-attack/model';
import { model as layers } from '../../src/labs/zero-day-simulator/model';
import { model as timeline } from '../../src/labs/zero-day/model';

const run = (model, defence, changes = {}) => model.run({ ...model.opening(defence), ...changes });

test.each(Object.entries({ spectre, dependency, timeline, layers }))(
  'the %s model opens exposed, and its fix stops that',
  (_name, model) => {
    expect([run(model, false).exposed, run(model, true).exposed]).toEqual([true, false]);
  },
);

test.each([
  [{ timerPower: 0, repeatPower: 0 }, 'PLUM'],
  [{ timerPower: 5, repeatPower: 2 }, '????'],
  [{ timerPower: 5, repeatPower: 3 }, 'PLUM'],
  [{ timerPower: 0, repeatPower: 5, isolated: true }, '????'],
  [{ timerPower: 2, repeatPower: 0, isolated: true }, '????'],
])('cache timing with %o recovers %s', (changes, word) => {
  const { rounds } = run(spectre, false, changes);
  expect(rounds.map(({ guess }) => guess ?? '?').join('')).toBe(word);
});

test.each([
  [{ attack: 'token', upgrade: true }, 'passed refused', false],
  [{ attack: 'token', upgrade: true, provenance: false }, 'passed off', true],
  [{ attack: 'mirror', upgrade: true, provenance: false }, 'refused off', false],
  [{ attack: 'maintainer' }, 'refused passed', false],
  [{ attack: 'maintainer', upgrade: true }, 'passed passed', true],
])('a dependency with %o finds the gates %s', (changes, states, exposed) => {
  const result = run(dependency, true, changes);
  expect([result.gates.map(({ state }) => state).join(' '), result.exposed]).toEqual([
    states,
    exposed,
  ]);
});

test.each([
  [{ attack: 68 }, 69, 'the patch was out, but not yet installed'],
  [{ attack: 69 }, 69, 'failed'],
  [{ attack: 35, automatic: true }, 35, 'failed'],
  [{ attack: 33, automatic: true }, 35, 'no update could have helped'],
])('a timeline with %o is patched on day %i', (changes, installed, words) => {
  expect(run(timeline, false, changes)).toMatchObject({
    installed,
    summary: expect.stringContaining(words),
  });
});

test.each([
  [{ attack: 'known' }, 0, false],
  [{ attack: 'unknown' }, 1, false],
  [{ attack: 'chain' }, 2, false],
  [{ attack: 'known', filter: false, sandbox: false }, 2, false],
  [{ attack: 'admin' }, 3, false],
  [{ attack: 'admin', outbound: false }, 4, true],
])('an attack with %o passes %i layers', (changes, passed, exposed) => {
  expect(run(layers, true, changes)).toMatchObject({ passed, exposed });
});
