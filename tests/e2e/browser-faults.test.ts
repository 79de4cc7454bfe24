import { existsSync, readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BROWSER, faultyBrowser, isRunning } from '../support/browser';
import { steps, workspace } from '../support/cli';
import { goingDeaf } from '../support/losing';
import { CHART, pagesTalk } from '../support/talks';
import { KEYS, inTerminal } from '../support/terminal';

// The browser fails at the worst moments. Most of these tests' time is idle, so their cases run side by side.

async function rehearseWith(fault, text, lines = ['open: /'], ...more) {
  const space = workspace({ 'talk.yaml': steps(...lines) });
  const { flags, brokenPid } = faultyBrowser(space, fault, text);
  const result = await space.run('rehearse', 'talk.yaml', '--json', '--port=0', ...flags, ...more);
  await expect.poll(() => isRunning(brokenPid())).toBe(false);
  return result;
}

test('a browser that fails before the first page is up is named as the cause, and ended', async () => {
  const cases = [
    ['crash', 'setDeviceMetricsOverride', /did not start: it was closed, crashed or froze/],
    ['crash', 'Network.setCookie', /did not get ready: it was closed, crashed or froze/],
    ['crash', 'Page.navigate"', /The browser was closed, crashed or froze/],
    ['deaf', 'setDeviceMetricsOverride', /did not start: it did not answer in time/],
    ['deaf', 'Network.setCookie', /did not get ready: it did not answer in time/],
    ['deaf', 'Page.bringToFront', /did not load in time.\nThe site or the browser has stalled/],
    ['deaf', 'loadUnpacked', /did not load the extension.*in time/, '--extension=reference'],
  ];
  const results = await Promise.all(
    cases.map(([fault, text, , ...flags]) => rehearseWith(fault, text, undefined, ...flags)),
  );
  expect(results.map(({ status, stderr }) => [status, stderr])).toEqual(
    cases.map(([, , cause]) => [3, expect.stringMatching(cause)]),
  );
});

test('doctor blames a browser that fails, and not the network', async () => {
  const findings = ['crash', 'deaf'].map(async (fault) => {
    const space = workspace();
    const { flags } = faultyBrowser(space, fault, 'Target.createTarget');
    return (await space.run('doctor', ...flags)).stdout;
  });
  expect(await Promise.all(findings)).toEqual([
    expect.stringContaining('gave no tab: it was closed, crashed or froze'),
    expect.stringContaining('gave no tab: it did not answer in time'),
  ]);
});

test('a tab that goes silent in mid-show is reopened, and its silence is no verdict', async () => {
  const results = await Promise.all([
    rehearseWith('deaf', '[\\"restore\\"', ['lab: formjacking']),
    rehearseWith('deaf', '[\\"openTab\\"', ['lab: csrf-attack']),
    rehearseWith('deaf', '"type":"iframe"', ['lab: formjacking']),
    rehearseWith('deaf', '"type":"iframe"', ['lab: spectre-demo']),
    rehearseWith('deaf', 'setFileInputFiles', [`open: ${CHART}`, 'leak: { via: upload }']),
  ]);
  expect(
    results.map(({ status, json }) => [status, json.scenarios[0].verdicts.map((v) => v.outcome)]),
  ).toEqual(results.map(() => [0, ['exposed']]));
});

test('an attached browser whose tab goes silent is asked for another', async () => {
  const space = workspace();
  const { flags, connections } = await goingDeaf(space, 'Input.dispatchMouseEvent');
  const { errors, verdicts } = await space.rehearse(steps('lab: formjacking'), ...flags);
  expect([errors, verdicts.map(({ outcome }) => outcome), connections()]).toEqual([
    [],
    ['exposed'],
    2,
  ]);
});

/** A show whose browser has crashed, and whose next one starts only when `letStart` is called. */
async function restarting(...flags) {
  const space = workspace({ 'talk.yaml': pagesTalk('/', '/secdemo') });
  const browser = space.write(
    'slow.sh',
    `#!/bin/sh
echo $$ >> pids
while [ -e wait ]; do sleep 0.1; done
exec '${BROWSER}' "$@"\n`,
    0o755,
  );
  const pids = () => readFileSync(space.at('pids'), 'utf8').trim().split('\n').map(Number);
  const terminal = inTerminal(space, [
    'present',
    'talk.yaml',
    '--port=0',
    '--browser',
    browser,
    ...flags,
  ]);
  await terminal.sees('READY');
  const gate = space.write('wait', '');
  process.kill(pids()[0], 'SIGKILL');
  await terminal.sees('Getting it back');
  await expect.poll(pids).toHaveLength(2);
  return { space, terminal, pids, letStart: () => rmSync(gate) };
}

test('Back, while a lost browser is being reopened, does not start another', async () => {
  const { terminal, pids, letStart } = await restarting();
  terminal.press(KEYS.left);
  await expect.poll(terminal.screen).not.toContain('Getting it back');
  letStart();
  await terminal.sees('READY');
  expect(pids()).toHaveLength(2);
});

test('a signal that comes while a reopened browser is stuck still leaves the report', async () => {
  const { space, terminal, pids } = await restarting('--report', 'show.html');
  terminal.child.kill('SIGTERM');
  await terminal.ended;
  expect(existsSync(space.at('show.html'))).toBe(true);
  await expect.poll(() => pids().filter(isRunning)).toEqual([]);
});
