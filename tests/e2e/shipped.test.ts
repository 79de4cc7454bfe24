import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/cli';

// The tour has tests of its own.
const NAMES = readdirSync(`${ROOT}/scenarios`)
  .map((file) => path.parse(file).name)
  .filter((name) => name !== 'tour');

test.each(NAMES)('the shipped scenario %s passes', async (name) => {
  const { json, status } = await workspace().run('rehearse', name, '--json', '--port', '0');
  expect([json.scenarios[0].steps.filter((step) => step.status !== 'passed'), status]).toEqual([
    [],
    0,
  ]);
});
