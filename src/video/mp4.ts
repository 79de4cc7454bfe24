import path from 'node:path';
import {
  EncodedPacket,
  EncodedVideoPacketSource,
  FilePathTarget,
  Mp4OutputFormat,
  Output,
} from 'mediabunny';
import { CODEC_NAMES, VIDEO, type BrowserEncoder, type Packet } from '../core/video';
import { ENCODED, type Job } from './job';

/** Puts a browser's packets in an MP4 file, with the index first. */
export async function encodeInBrowser(
  { codec, encode }: BrowserEncoder,
  { stills, frames, folder, onProgress }: Job,
): Promise<string> {
  const source = new EncodedVideoPacketSource(codec);
  const output = new Output({
    format: new Mp4OutputFormat({ fastStart: 'reserve' }),
    target: new FilePathTarget(path.join(folder, ENCODED)),
  });
  output.addVideoTrack(source, { frameRate: VIDEO.fps, maximumPacketCount: frames });
  await output.start();

  async function write(packets: Packet[]): Promise<void> {
    for (const { data, type, frame, config } of packets) {
      const packet = new EncodedPacket(data, type, frame / VIDEO.fps, 1 / VIDEO.fps);
      await source.add(packet, { decoderConfig: config });
      onProgress(frame + 1);
    }
  }
  for (const still of stills) await write(await encode(still));
  await write(await encode());
  await output.finalize();
  return `${CODEC_NAMES[codec]} by the browser, with no chapters`;
}
