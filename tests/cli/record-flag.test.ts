import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from '../support/cli';

const FILES = { 'folder.mp4/file': '', 'taken.vtt/file': '' };

test.each([
  ['present --guided --record a.mp4', /guided browser[^]*screen recorder/],
  ['present --versus guided --record a.mp4', /guided browser/],
  ['present --versus-extension reference --record a.mp4', /one browser[^]*each in turn/],
  ['rehearse tour healthcare --record a.mp4', /one scenario, and 2/],
  ['present --record a.webm', /ends in \.mp4/],
  ['present --record missing/a.mp4', /no folder missing/],
  ['present --record folder.mp4', /folder\.mp4 is a folder/],
  ['present --record taken.mp4', /taken\.vtt is a folder/],
  ['present --record folder.mp4/file/a.mp4', /cannot be written/],
  ['rehearse tour --record a.mp4 --report a.vtt', /a\.vtt is named twice/],
])('%s is refused before anything starts', async (line, reason) => {
  const space = workspace(FILES);
  const result = await space.run(...line.split(' '), '--port', '0');
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(reason) });
  expect(readdirSync(space.folder).sort()).toEqual(['folder.mp4', 'taken.vtt']);
});

test('doctor says what --record will do without ffmpeg', async () => {
  const space = workspace();
  const args = ['doctor', '--json', '--port', '0', '--browser', 'none'];
  const { json } = await space.start(args, { PATH: space.at('bin') }).ended;
  expect(json.checks.find(({ name }) => name === 'ffmpeg')).toMatchObject({
    status: 'warning',
    detail: expect.stringContaining("browser's encoder"),
    remedy: expect.stringContaining('Install ffmpeg'),
  });
});
