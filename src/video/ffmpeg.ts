import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { execa } from 'execa';
import { VIDEO, type Still } from '../core/video';
import { ENCODED, type Encoder } from './job';

const { width, height, fps } = VIDEO;

export const INSTALL_FFMPEG =
  'Install ffmpeg with libx264: apt install ffmpeg, brew install ffmpeg or winget install ffmpeg.';

/** Why the system's ffmpeg cannot write H.264, if it cannot. */
export async function ffmpegTrouble(): Promise<string | undefined> {
  const { failed, stdout } = await execa('ffmpeg', ['-hide_banner', '-encoders'], {
    reject: false,
    stdin: 'ignore',
    timeout: 20_000,
  });
  if (failed) return 'There is no working ffmpeg on the PATH';
  return / libx264 /.test(stdout) ? undefined : 'This ffmpeg has no libx264';
}

/** IVF is the simplest stream that gives each picture a time, so ffmpeg decodes a still just once. */
function* ivf(stills: Iterable<Still>): Generator<Uint8Array> {
  const header = Buffer.alloc(32);
  header.write('DKIF\0\0\x20\0MJPG');
  header.writeUInt16LE(width, 12);
  header.writeUInt16LE(height, 14);
  header.writeUInt32LE(fps, 16);
  header.writeUInt32LE(1, 20);
  yield header;

  const picture = (jpeg: Uint8Array, frame: number): Buffer => {
    const prefix = Buffer.alloc(12);
    prefix.writeUInt32LE(jpeg.length, 0);
    prefix.writeUInt32LE(frame, 4);
    return Buffer.concat([prefix, jpeg]);
  };
  let last: Still | undefined;
  for (last of stills) yield picture(last.jpeg, last.first);
  // A picture lasts until the next one, so the last is given again where it ends.
  if (last && last.frames > 1) yield picture(last.jpeg, last.first + last.frames - 1);
}

const FILTERS = [
  `scale=${width}:${height}:force_original_aspect_ratio=decrease:force_divisible_by=2:flags=lanczos`,
  `pad=${width}:${height}:-1:-1`,
  // JPEG's colours are not those that a player assumes of HD video. The scale filter would tint white.
  'colorspace=iall=bt709:ispace=bt470bg:irange=pc:all=bt709:range=tv:format=yuv420p',
  'setsar=1',
].join(',');

const ENCODE = `-f ivf -i pipe:0 -vf ${FILTERS} -r ${fps} -c:v libx264 -preset veryfast -crf 18
  -color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709 -progress pipe:1`;
const FINISH = `-i stream.mp4 -f ffmetadata -i metadata.txt -map 0 -map_metadata 1 -map_chapters 1
  -c copy -movflags +faststart ${ENCODED}`;

async function ffmpeg(
  args: string,
  cwd: string,
  input: Iterable<Uint8Array>,
  onLine?: (line: string) => void,
): Promise<void> {
  const running = execa('ffmpeg', ['-v', 'error', ...args.split(/\s+/)], {
    cwd,
    input: Readable.from(input, { objectMode: false }),
    buffer: { stdout: false },
    reject: false,
    // In a group of its own, it does not get the terminal's Ctrl+C or hang-up.
    detached: process.platform !== 'win32',
  });
  createInterface(running.stdout).on('line', (line) => onLine?.(line));
  const { failed, stderr, exitCode, signal, code } = await running;
  if (failed)
    throw new Error(
      stderr.trim().split('\n', 1)[0] || `it ended with ${signal ?? code ?? exitCode}`,
    );
}

export const encodeWithFfmpeg: Encoder = async ({
  stills,
  frames,
  folder,
  metadata,
  onProgress,
}) => {
  // Left to itself, ffmpeg guesses how long the last picture lasts.
  await ffmpeg(`${ENCODE} -frames:v ${frames} stream.mp4`, folder, ivf(stills), (line) => {
    if (line.startsWith('frame=')) onProgress(Number(line.slice('frame='.length)));
  });
  writeFileSync(path.join(folder, 'metadata.txt'), metadata());
  await ffmpeg(FINISH, folder, []);
  return 'H.264 by ffmpeg';
};
