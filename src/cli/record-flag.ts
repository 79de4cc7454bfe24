import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../core/errors';
import type { ShowFlags } from './flags';
import { requireSeparateOutputs, requireWritableFolder } from './output';

function requireOneDrivenShow(flags: ShowFlags, scenarios: number): void {
  if (flags.guided || flags.versus === 'guided')
    throw new UserError(
      '--record cannot film a guided browser, which allows no automation.',
      "Use your system's screen recorder, or record a browser that allows it, with --extension or --attach.",
    );
  if (flags.versus !== undefined || flags.versusExtension)
    throw new UserError(
      '--record films one browser, and a side-by-side show has two.',
      "Record each in turn, the protected one with --extension or --browser. For both at once, use your system's screen recorder.",
    );
  if (scenarios > 1)
    throw new UserError(
      `--record films one scenario, and ${scenarios} were given.`,
      'Record each in turn, or join their scenes in one file.',
    );
}

/** The files that --record will write, or the reason why it cannot. */
export function requireRecordable(
  file: string,
  flags: ShowFlags,
  scenarios: string[],
): { video: string; subtitles: string } {
  requireOneDrivenShow(flags, scenarios.length);
  if (!/[^/\\]\.mp4$/i.test(file))
    throw new UserError(
      `--record writes an MP4 file, and "${file}" is not the name of one.`,
      'Give a name that ends in .mp4, such as demo.mp4.',
    );
  if (!existsSync(path.dirname(file)))
    throw new UserError(
      `--record: there is no folder ${path.dirname(file)}.`,
      'Make it first, or choose another place.',
    );
  const subtitles = file.replace(/mp4$/i, 'vtt');
  requireSeparateOutputs([file, subtitles, flags.out, flags.report, flags.junit], scenarios);
  // A link is written through. The new video is made beside the old one, so its folder is needed too.
  const video = existsSync(file) ? realpathSync(file) : path.resolve(file);
  requireWritableFolder(path.dirname(video), 'Choose another place for the video.');
  return { video, subtitles };
}
