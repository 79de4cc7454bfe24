import type { Still } from '../core/video';

/** What an encoder leaves in its folder. No name of the user's reaches a command line. */
export const ENCODED = 'video.mp4';

export interface Job {
  stills: Iterable<Still>;
  /** The most that the stills will cover. */
  frames: number;
  /** An empty folder to work in. */
  folder: string;
  /** The title and chapters, in ffmpeg's format. Ask once the stills have run out. */
  metadata: () => string;
  onProgress: (frames: number) => void;
}

/** Gives what it wrote, in words. */
export type Encoder = (job: Job) => Promise<string>;
