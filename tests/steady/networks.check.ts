import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/cli';
import { CHANGING, DEAD_END, LOOPBACK_ONLY, runOn } from '../support/networks';

const NAMES = readdirSync(`${ROOT}/scenarios`).map((file) => path.parse(file).name);

const outcomes = ({ json }) => json.verdicts.map(({ lab, outcome }) => `${lab} ${outcome}`);
const offline = (space, ...args) => runOn(LOOPBACK_ONLY, space, ...args);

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
    const connected = outcomes(await runOn(DEAD_END, space, 'assess', '--json', '--port', '0'));
    expect(connected.length).toBeGreaterThan(40);
    expect(outcomes(await offline(space, 'assess', '--json', '--port', '0'))).toEqual(
      connected.map((each) => each.replace(/^webrtc-leak .*/, 'webrtc-leak inconclusive')),
    );
  },
);

test.runIf(process.platform === 'linux')(
  'on a network that keeps changing, the shipped scenarios pass and an assessment reaches the same outcomes',
  async () => {
    const space = workspace();
    const { status, stdout, stderr } = await runOn(CHANGING, space, 'rehearse', ...NAMES);
    expect(status, stdout + stderr).toBe(0);
    console.log(
      `Steps played again: ${(stdout + stderr).split('A request was cut off').length - 1}`,
    );
    const assess = async (network) =>
      outcomes(await runOn(network, space, 'assess', '--json', '--port', '0'));
    expect(await assess(CHANGING)).toEqual(await assess(DEAD_END));
  },
);
