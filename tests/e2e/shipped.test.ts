import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/cli';

// The tour has tests of its own.
const NAMES = readdirSync(`${ROOT}/scenarios`)
  .map((file) => path.parse(file).name)
  .filter((name) => name !== 'tour');

test('every shipped scenario passes', async () => {
  const { json, status } = await workspace().run('rehearse', ...NAMES, '--json', '--port', '0');
  const unpassed = ({ steps }) => steps.filter((step) => step.status !== 'passed');
  expect([json.scenarios.map(unpassed), status]).toEqual([NAMES.map(() => []), 0]);
});
