import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { APPS } from '../../src/catalog/apps';
import { screenPath } from '../../src/catalog/app';
import { audience } from '../support/browser';
import { workspace } from '../support/cli';
import { HANG_MS } from '../support/hang';
import { inTerminal } from '../support/terminal';

const SCENES = 10;
const STEPS_EACH = 200;
/** Code is still being loaded and compiled in the scenes before this one. */
const WARM_AFTER = 3;
const MOST_GROWTH = 1.15;

const WORK = [
  { open: '/demo/healthcare/patient-search' },
  { type: { into: 'Search patients', text: 'Alvarez' } },
  { click: { role: 'link', name: 'Alvarez', within: 'Patients' } },
  { highlight: 'Patient record' },
  { leak: { via: 'paste', to: 'chat' } },
  { expect: { outcome: 'exposed' } },
  { attack: 'data-exfiltration' },
  { lab: 'formjacking' },
  { expect: { outcome: 'exposed' } },
  { open: '/' },
  ...APPS.flatMap((app) => [
    { open: screenPath(app, app.screens[0]) },
    { caption: app.id },
    { expect: { path: screenPath(app, app.screens[0]) } },
  ]),
];
/** A second press hurries a scene, and is used up by its cue. */
const SCENE = [
  ...Array.from({ length: STEPS_EACH - 2 }, (_, index) => WORK[index % WORK.length]),
  { cue: 'Rest' },
  { open: '/' },
];

async function inspect(address) {
  const socket = new WebSocket(address);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return async (method) => {
    socket.send(JSON.stringify({ id: 1, method }));
    return JSON.parse((await once(socket, 'message'))[0]).result;
  };
}

async function heapOf(send) {
  await send('HeapProfiler.collectGarbage');
  return (await send('Runtime.getHeapUsage')).usedSize / 1e6;
}

test(`memory stays flat over ${SCENES * STEPS_EACH} steps of a show`, async () => {
  const scenes = Array.from({ length: SCENES }, (_, index) => ({
    title: `Round ${index + 1}`,
    steps: SCENE,
  }));
  const space = workspace({
    'soak.json': JSON.stringify(
      { scenes: [{ title: 'Start', steps: [{ open: '/' }] }, ...scenes] },
      null,
      1,
    ),
  });
  const room = audience(space);
  const terminal = inTerminal(space, ['present', 'soak.json', '--port', '0', ...room.flags], {
    env: { NODE_OPTIONS: '--inspect=127.0.0.1:0' },
  });
  await terminal.sees('READY');
  const cli = await inspect(/ws:\/\/[\w.:/-]+/.exec(terminal.raw())[0]);
  const page = await room.look();
  const tab = await page.context().newCDPSession(page);

  const samples = [];
  for (const { title } of scenes) {
    terminal.press('  ');
    await expect
      .poll(terminal.screen, { timeout: 10 * HANG_MS, interval: 250 })
      .toMatch(new RegExp(`HELD|(READY|FINISHED)[^]*${title} +${STEPS_EACH}/${STEPS_EACH}`));
    expect(terminal.screen()).not.toMatch(/HELD|✗/);
    const sample = {
      cli: await heapOf(cli),
      page: await heapOf((method) => tab.send(method)),
      ...(await tab.send('Memory.getDOMCounters')),
    };
    console.log(
      `${title}: CLI heap ${sample.cli.toFixed(1)} MB, page heap ${sample.page.toFixed(1)} MB, ${sample.nodes} nodes, ${sample.jsEventListeners} listeners`,
    );
    samples.push(sample);
  }
  for (const part of ['cli', 'page', 'nodes', 'jsEventListeners'])
    expect
      .soft(samples.at(-1)[part], part)
      .toBeLessThan(MOST_GROWTH * samples[WARM_AFTER - 1][part]);
});
