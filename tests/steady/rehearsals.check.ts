import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/cli';

const ROUNDS = 20;
/** A presenter's machine is busy too, and a race that an idle one always wins is lost there. */
const AT_ONCE = 4;
const NAMES = readdirSync(`${ROOT}/scenarios`).map((file) => path.parse(file).name);

async function rehearseInTurn(name, times) {
  const space = workspace();
  for (let round = 1; round <= times; round += 1) {
    const { json, status } = await space.run('rehearse', name, '--json', '--port', '0');
    const faults = json.scenarios[0].steps.filter((step) => step.status === 'failed');
    expect.soft([faults, status], `round ${round}`).toEqual([[], 0]);
  }
}

test.each(NAMES)(`%s passes ${ROUNDS} times, ${AT_ONCE} new browsers at once`, async (name) => {
  await Promise.all(Array.from({ length: AT_ONCE }, () => rehearseInTurn(name, ROUNDS / AT_ONCE)));
});
