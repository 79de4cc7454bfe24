import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BIN, startProgram, workspace } from '../support/cli';
import { playable } from '../support/video';

/** The small disk exists only in its mount namespace, so the video is copied off it. */
const ON_SMALL_DISK = 'mount -t tmpfs -o size=8m tmpfs disk && "$@" && cp disk/tour.mp4 .';

test.runIf(process.platform === 'linux')(
  'a recording that would fill the disk ends early and is kept, and the show goes on',
  async () => {
    const space = workspace();
    mkdirSync(space.at('disk'));
    const enter = ['--mount', '--map-root-user', 'sh', '-c', ON_SMALL_DISK, 'sh'];
    const rehearse = ['rehearse', 'tour', '--port', '0', '--record', 'disk/tour.mp4'];
    const { status, stdout, stderr } = await startProgram(
      'unshare',
      [...enter, process.execPath, BIN, ...rehearse],
      { cwd: space.folder, env: space.env },
    ).ended;
    expect([status, stdout, stderr]).toEqual([
      0,
      expect.stringContaining('PASS'),
      expect.stringContaining('the disk is nearly full'),
    ]);
    expect(playable(space.at('tour.mp4')).frames).toBeGreaterThan(30);
  },
);
