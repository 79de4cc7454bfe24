import { existsSync, readFileSync, rmSync } from 'node:fs';
import { expect } from 'vitest';
import { steps, workspace } from '../support/cli';
import { KEYS, inTerminal } from '../support/terminal';
import {
  cuesOf,
  framesOf,
  hasCaption,
  leftovers,
  machineWith,
  playable,
  videoTest,
} from '../support/video';

const FILES = {
  'talk.yaml': steps('caption: Half way', 'wait: 1 s', 'hover: Attack labs', 'wait: 5 min'),
  'talk.mp4': 'an older take',
  'talk.vtt': 'its captions',
};
const REHEARSE = ['rehearse', 'talk.yaml', '--port', '0', '--record', 'talk.mp4'];

async function midShow(ffmpeg?) {
  const space = workspace(FILES);
  const { env, flags } = machineWith(space, ffmpeg);
  const terminal = inTerminal(space, [...REHEARSE, ...flags], { env, cols: 200 });
  await terminal.sees(/✓ .*Attack labs/);
  return { space, terminal };
}

function expectHalfShow(space, name, pixels?) {
  const file = space.at(`${name}.mp4`);
  const { frames, codec } = playable(file, pixels);
  expect(hasCaption(framesOf(file).at(-1))).toBe(true);
  expect(cuesOf(space.at(`${name}.vtt`)).at(-1)).toMatchObject({ text: 'Half way', end: frames });
  expect(leftovers(space)).toEqual([]);
  return codec;
}

videoTest(
  'neither the forced exit, a hang-up nor one Ctrl+C cuts a long encoding short',
  async () => {
    // Longer than a stopped command is otherwise given.
    const { space, terminal } = await midShow('touch ../started; sleep 8.5');
    terminal.child.kill('SIGTERM');
    await expect.poll(() => existsSync(space.at('started'))).toBe(true);
    terminal.press(KEYS.ctrlC);
    await terminal.sees('still being written');
    process.kill(-terminal.child.pid, 'SIGHUP');
    expect(await terminal.ended).toBe(130);
    expect(terminal.screen()).toContain('H.264 by ffmpeg');
    expectHalfShow(space, 'talk');
  },
);

videoTest(
  'without ffmpeg the browser encodes, and a name that cannot be replaced loses no take',
  async () => {
    const { space, terminal } = await midShow();
    // A folder is as much in the way here as a file that a player has open is on Windows.
    rmSync(space.at('talk.mp4'));
    space.write('talk.mp4/in the way', '');
    space.write('talk-2.vtt', 'of another take');
    terminal.press(KEYS.ctrlC);
    expect(await terminal.ended).toBe(130);
    // A browser may choose the full range of brightness.
    const name = { h264: 'H.264', vp9: 'VP9', av1: 'AV1' }[
      expectHalfShow(space, 'talk-3', /^yuvj?420p$/)
    ];
    await terminal.sees(
      'There is no working ffmpeg',
      `${name} by the browser`,
      /talk\.mp4 could not be replaced.*\nWrote .*talk-3\.mp4/,
    );
    expect(readFileSync(space.at('talk.vtt'), 'utf8')).toBe(FILES['talk.vtt']);
  },
);

videoTest('when no encoder works, the earlier files stay', async () => {
  const { space, terminal } = await midShow('echo Out of order >&2; exit 1');
  rmSync(space.at('browser.sh'));
  terminal.child.kill('SIGHUP');
  expect(await terminal.ended).toBe(3);
  expect(terminal.screen()).toMatch(
    /ffmpeg failed.*Out of order[^]*talk\.mp4 could not be written/,
  );
  for (const name of ['talk.mp4', 'talk.vtt'])
    expect(readFileSync(space.at(name), 'utf8')).toBe(FILES[name]);
  expect(leftovers(space)).toEqual([]);
});
