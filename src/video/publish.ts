import { existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Still } from '../core/video';
import { ENCODED, type Encoder } from './job';
import type { Spool } from './spool';
import type { Take } from './take';
import { ffmetadata, webVtt } from './text-tracks';

export interface Order {
  take: Take;
  spool: Spool;
  video: string;
  subtitles: string;
  /** Ends the video where the encoder has got to. */
  enough: AbortSignal;
  onProgress: (frames: number) => void;
}

export interface Published {
  format: string;
  frames: number;
  /** Where the two files are, which is not as ordered if an earlier video was in the way. */
  video: string;
  subtitles: string;
}

/** The first of `talk-2.mp4`, `talk-3.mp4` and so on that is free, with its subtitles' name. */
function spareNames(video: string): Pick<Published, 'video' | 'subtitles'> {
  const { dir, name } = path.parse(video);
  for (let take = 2; ; take += 1) {
    const stem = path.join(dir, `${name}-${take}`);
    const names = { video: `${stem}.mp4`, subtitles: `${stem}.vtt` };
    if (!Object.values(names).some(existsSync)) return names;
  }
}

/** Earlier files are replaced only by whole ones. */
export async function publish(
  encoder: Encoder,
  { take, spool, video, subtitles, enough, onProgress }: Order,
): Promise<Published> {
  let frames = 0;
  function* stills(): Generator<Still> {
    for (const still of spool.stills(take.frames)) {
      frames = still.first + still.frames;
      yield still;
      if (enough.aborted) return;
    }
  }

  const folder = mkdtempSync(path.join(path.dirname(video), '.demoportal-'));
  try {
    const format = await encoder({
      stills: stills(),
      frames: take.frames,
      folder,
      metadata: () => ffmetadata(take.show.getState().title, take.chapters.spans(frames)),
      onProgress,
    });
    let names = { video, subtitles };
    try {
      renameSync(path.join(folder, ENCODED), video);
    } catch {
      // Windows will not replace a video that a player has open, and a talk cannot be given again.
      names = spareNames(video);
      renameSync(path.join(folder, ENCODED), names.video);
    }
    writeFileSync(names.subtitles, webVtt(take.titles.spans(frames), take.captions.spans(frames)));
    return { format, frames, ...names };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
