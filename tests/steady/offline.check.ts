import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BIN, ROOT, startProgram, workspace } from '../support/cli';

const NAMES = readdirSync(`${ROOT}/scenarios`).map((file) => path.parse(file).name);

/** Runs the CLI in a network namespace that has loopback and nothing else. */
function offline(space, ...args) {
  const enter = ['--net', '--map-root-user', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  return startProgram('unshare', [...enter, process.execPath, BIN, ...args], {
    cwd: space.folder,
    env: space.env,
  }).ended;
}

test.runIf(process.platform === 'linux')(
  'with no network, every shipped scenario passes',
  async () => {
    const { status, stdout, stderr } = await offline(workspace(), 'rehearse', ...NAMES);
    expect(status, stdout + stderr).toBe(0);
  },
);

test.runIf(process.platform === 'linux')(
  'with no network, an assessment reaches the same outcomes, but has no address to leak',
  async () => {
    const space = workspace();
    const outcomes = ({ json }) => json.verdicts.map(({ lab, outcome }) => `${lab} ${outcome}`);
    const connected = outcomes(await space.run('assess', '--json', '--port', '0'));
    expect(connected.length).toBeGreaterThan(40);
    expect(outcomes(await offline(space, 'assess', '--json', '--port', '0'))).toEqual(
      connected.map((each) => each.replace(/^webrtc-leak .*/, 'webrtc-leak inconclusive')),
    );
  },
);
