import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/cli';
import { DEAD_END, LOOPBACK_ONLY, runOn } from '../support/networks';

const NAMES = readdirSync(`${ROOT}/scenarios`).map((file) => path.parse(file).name);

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
    const outcomes = ({ json }) => json.verdicts.map(({ lab, outcome }) => `${lab} ${outcome}`);
    const connected = outcomes(await runOn(DEAD_END, space, 'assess', '--json', '--port', '0'));
    expect(connected.length).toBeGreaterThan(40);
    expect(outcomes(await offline(space, 'assess', '--json', '--port', '0'))).toEqual(
      connected.map((each) => each.replace(/^webrtc-leak .*/, 'webrtc-leak inconclusive')),
    );
  },
);
