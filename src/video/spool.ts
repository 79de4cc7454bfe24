import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, statfsSync, unlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { size } from '../core/units';
import { VIDEO, type Still } from '../core/video';

export const LARGEST_SPOOL = 8e9;

/**
 * The most that encoding takes of the disk, where the video stands twice for a while. It grows with
 * what moves, and with the key frames of what does not.
 */
const roomToEncode = (spooled: number, frames: number): number =>
  1e6 + spooled / 2 + (1e5 * frames) / VIDEO.fps;

/** Pictures on disk, each with the frame at which it appears, until they are encoded. */
export class Spool {
  readonly #file: number;
  readonly #entries: { first: number; offset: number; length: number }[] = [];
  #bytes = 0;
  /** Held back, since another picture may yet take its frame. */
  #latest?: { jpeg: Uint8Array; first: number };

  constructor(
    private readonly folder: string,
    private readonly largest = LARGEST_SPOOL,
  ) {
    const name = path.join(folder, `.demoportal-${randomUUID()}`);
    this.#file = openSync(name, 'wx+', 0o600);
    // With no name, it goes when the process does, even one that is killed.
    unlinkSync(name);
  }

  /** Throws if there is no room for it. What it already has is kept. */
  add(jpeg: Uint8Array, frame: number): void {
    const latest = this.#latest;
    if (latest && Buffer.compare(latest.jpeg, jpeg) === 0) return;
    if (latest && frame > latest.first) {
      this.#checkRoom(latest.jpeg.length, frame);
      writeFileSync(this.#file, latest.jpeg);
      this.#entries.push({ first: latest.first, offset: this.#bytes, length: latest.jpeg.length });
      this.#bytes += latest.jpeg.length;
    }
    this.#latest = { jpeg, first: latest ? Math.max(frame, latest.first) : 0 };
  }

  /** Covers each frame before `end` once. No still lasts over a second, so that progress is even. */
  *stills(end: number): Generator<Still> {
    const pictures = [...this.#entries, ...(this.#latest ? [this.#latest] : [])];
    for (const [index, picture] of pictures.entries()) {
      const until = Math.min(pictures[index + 1]?.first ?? end, end);
      const jpeg = 'jpeg' in picture ? picture.jpeg : this.#read(picture.offset, picture.length);
      for (let first = picture.first; first < until; first += VIDEO.fps)
        yield { jpeg, first, frames: Math.min(VIDEO.fps, until - first) };
    }
  }

  close(): void {
    closeSync(this.#file);
  }

  #checkRoom(more: number, frames: number): void {
    const spooled = this.#bytes + more;
    if (spooled > this.largest)
      throw new Error(`its frames have reached the limit of ${size(this.largest)}`);
    const { blocks, bavail, bsize } = statfsSync(this.folder);
    // A network drive may report no size at all.
    if (blocks > 0 && bavail * bsize - more < roomToEncode(spooled, frames))
      throw new Error('the disk is nearly full, and the rest is needed to encode the video');
  }

  #read(offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    readSync(this.#file, bytes, 0, length, offset);
    return bytes;
  }
}
