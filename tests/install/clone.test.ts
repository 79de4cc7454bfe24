import { expect, test } from 'vitest';
import { steps, workspace } from '../support/cli';
import { freshClone, npm, rehearsesOnceInstalled } from '../support/install';

test('a fresh clone starts with one command, skips what is done, and packs into a working package', async () => {
  const space = workspace({ 'mine.yaml': steps('open: /secdemo') });
  const clone = freshClone(space);
  const start = () =>
    npm(space, space.folder, '--prefix', clone, 'start', '--', 'mine.yaml', '--port', '0');
  expect(await start()).toMatchObject({
    stderr: expect.stringMatching(/installing[^]*building/),
    stdout: expect.stringContaining('1 step passed'),
  });
  expect((await start()).stderr).not.toContain('set-up:');

  const { stdout } = await npm(space, clone, 'pack', '--silent');
  await rehearsesOnceInstalled(space, `${clone}/${stdout.trim()}`);
});
