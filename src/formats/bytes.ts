import { UserError } from '../core/errors';

/** After decompression. A JavaScript string cannot be much longer than 500 MB. */
export const MOST_BYTES = 300_000_000;

/** The share of the file that has been read, from 0 to 1. */
export type OnProgress = (share: number) => void;

export function requireCaptureSize(name: string, bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new UserError(
      `${name} is larger than 300 MB${bytes === Infinity ? ' once decompressed' : ''}, which is the limit.`,
      'Capture a shorter time, or leave out the bodies.',
    );
}

async function inflate(
  name: string,
  file: Blob,
  onProgress: OnProgress,
): Promise<{ blob: Blob; cutOff: boolean }> {
  let [read, size] = [0, 0];
  const counted = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller) {
      // Small pieces, since one piece may inflate a thousandfold before its size is seen.
      for (let start = 0; start < chunk.length; start += 16_384)
        controller.enqueue(chunk.subarray(start, start + 16_384));
      onProgress((read += chunk.length) / file.size);
    },
  });
  const reader = file
    .stream()
    .pipeThrough(counted)
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (;;) {
    const next = await reader.read().catch(() => undefined);
    if (!next && size === 0)
      throw new UserError(`${name} is a damaged gzip file.`, 'Copy it again.');
    if (!next || next.done) return { blob: new Blob(chunks), cutOff: !next };
    chunks.push(next.value);
    if ((size += next.value.length) <= MOST_BYTES) continue;
    await reader.cancel();
    requireCaptureSize(name, Infinity);
  }
}

/** A file's content. Gzip is known by its first bytes, whatever the name says. */
export async function readBytes(
  name: string,
  file: Blob,
  onProgress: OnProgress,
): Promise<{ bytes: Uint8Array; gzip: boolean; cutOff: boolean }> {
  requireCaptureSize(name, file.size);
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const gzip = first === 0x1f && second === 0x8b;
  const { blob, cutOff } = gzip
    ? await inflate(name, file, onProgress)
    : { blob: file, cutOff: false };
  const bytes = new Uint8Array(await blob.arrayBuffer());
  onProgress(1);
  return { bytes, gzip, cutOff };
}
