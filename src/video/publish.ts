import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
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

/** Earlier files are replaced only by whole ones. Gives the video's format and length. */
export async function publish(
  encoder: Encoder,
  { take, spool, video, subtitles, enough, onProgress }: Order,
): Promise<{ format: string; frames: number }> {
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
    renameSync(path.join(folder, ENCODED), video);
    writeFileSync(subtitles, webVtt(take.titles.spans(frames), take.captions.spans(frames)));
    return { format, frames };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
