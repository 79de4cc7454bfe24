import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/cli';

const ROUNDS = 20;
const NAMES = readdirSync(`${ROOT}/scenarios`).map((file) => path.parse(file).name);

test.each(NAMES)(`%s passes ${ROUNDS} times, each in a new browser`, async (name) => {
  const space = workspace();
  for (let round = 1; round <= ROUNDS; round += 1) {
    const { json, status } = await space.run('rehearse', name, '--json', '--port', '0');
    const faults = json.scenarios[0].steps.filter((step) => step.status === 'failed');
    expect.soft([faults, status], `round ${round}`).toEqual([[], 0]);
  }
});
