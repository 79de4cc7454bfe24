import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BROWSER } from './browser';

const found = (program) =>
  spawnSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).stdout.trim();
export const FFMPEG = found('ffmpeg');

/** A test that reads a video. Without the programs for that, it is reported as skipped. */
export const videoTest = (name, body) =>
  test(name, ({ skip }) => {
    skip(!FFMPEG || !found('ffprobe'), 'ffmpeg and ffprobe are not installed');
    return body();
  });

const output = (program, file, before, after = '') =>
  execFileSync(
    program,
    [...`-v error ${before}`.split(' '), file, ...after.split(' ').filter(Boolean)],
    {
      maxBuffer: 1e9,
    },
  );

/** Checks all that makes a file play anywhere, and gives its length and chapters. */
export function playable(file, pixels = /^yuv420p$/) {
  const { streams, chapters, packets, format } = JSON.parse(
    String(
      output(
        'ffprobe',
        file,
        '-of json -select_streams v -show_streams -show_chapters -show_format -show_entries packet=pts_time',
      ),
    ),
  );
  expect(streams).toMatchObject([
    { width: 1920, height: 1080, pix_fmt: expect.stringMatching(pixels), r_frame_rate: '30/1' },
  ]);
  const frames = packets.map(({ pts_time }) => Math.round(pts_time * 30)).sort((a, b) => a - b);
  expect(frames).toEqual(frames.map((_, index) => index));
  const bytes = readFileSync(file);
  expect(bytes.indexOf('moov')).toBeLessThan(bytes.indexOf('mdat'));
  return {
    codec: streams[0].codec_name,
    title: format.tags.title,
    frames: frames.length,
    chapters: chapters.map(({ tags, start_time, end_time }) => ({
      title: tags.title,
      start: Math.round(start_time * 30),
      end: Math.round(end_time * 30),
    })),
  };
}

/** Every frame at a tenth of its size, as a function from a place in the video to its colour. */
export function framesOf(file) {
  const [width, height] = [192, 108];
  const filter = `scale=${width}:${height}:flags=area`;
  const pixels = output('ffmpeg', file, '-xerror -i', `-vf ${filter} -f rawvideo -pix_fmt rgb24 -`);
  return Array.from({ length: pixels.length / (width * height * 3) }, (_, frame) => (x, y) => {
    const at = 3 * ((frame * height + Math.floor(y / 10)) * width + Math.floor(x / 10));
    return [...pixels.subarray(at, at + 3)];
  });
}

/** The brightness of some neighbouring pixels of one frame, at full size. */
export const rowOf = (file, frame, x, y, length) => [
  ...output(
    'ffmpeg',
    file,
    `-ss ${frame / 30} -i`,
    `-vf format=gray,crop=${length}:1:${x}:${y} -frames:v 1 -f rawvideo -`,
  ),
];

export const near = (colour, wanted, slack = 30) =>
  colour.every((value, index) => Math.abs(value - wanted[index]) <= slack);

export const hasTitle = (frame) => near(frame(960, 45), [67, 56, 202]);
export const hasCaption = (frame) => near(frame(960, 1015), [25, 30, 45]);

/** The cues of a WebVTT file, timed in frames. */
export function cuesOf(file) {
  const [header, ...cues] = readFileSync(file, 'utf8').trimEnd().split('\n\n');
  expect(header).toBe('WEBVTT');
  const frame = (time) => Math.round((Date.parse(`1970-01-01T${time}Z`) * 30) / 1000);
  return cues.map((cue) => {
    const [id, timing, ...lines] = cue.split('\n');
    const [start, , end] = timing.split(' ');
    return { id, start: frame(start), end: frame(end), text: lines.join('\n') };
  });
}

export const leftovers = ({ folder }) => readdirSync(folder).filter((name) => name.startsWith('.'));

/** A PATH with nothing on it but this script as ffmpeg, if one is given, and a browser that still starts. */
export function machineWith(space, ffmpeg?) {
  const script = (name, body) =>
    space.write(name, `#!/bin/sh\nPATH='${process.env.PATH}'\n${body}\n`, 0o755);
  if (ffmpeg)
    script('bin/ffmpeg', `case "$*" in *pipe:0*) ${ffmpeg};; esac\nexec '${FFMPEG}' "$@"`);
  return {
    env: { PATH: space.at('bin') },
    flags: ['--browser', script('browser.sh', `exec '${BROWSER}' "$@"`)],
  };
}
