import { VIDEO, type BrowserEncoder, type Codec, type Packet, type Still } from '../core/video';
import type { FoundBrowser } from './find-browser';
import { openBrowser } from './launch';

/** WebCodecs needs a secure origin. This one is answered without a request being sent. */
const ADDRESS = 'http://encoder.localhost/';

/** Runs in the page, so it can use nothing from around it. */
async function startEncoder({
  width,
  height,
  fps,
}: typeof VIDEO): Promise<Omit<BrowserEncoder, 'close'>> {
  const choices: [Codec, string][] = [
    ['avc', 'avc1.640028'],
    ['avc', 'avc1.420028'],
    ['vp9', 'vp09.00.40.08'],
    ['av1', 'av01.0.08M.08'],
  ];
  const settings = { width, height, framerate: fps, bitrate: 12e6 };
  const support = await Promise.all(
    choices.map(([, codec]) => VideoEncoder.isConfigSupported({ ...settings, codec })),
  );
  const choice = choices.find((_, index) => support[index]?.supported);
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { alpha: false });
  if (!choice || !context) throw new Error('It has no video encoder.');
  context.imageSmoothingQuality = 'high';

  const packets: Packet[] = [];
  const encoder = new VideoEncoder({
    output(chunk, { decoderConfig } = {}) {
      const data = new Uint8Array(chunk.byteLength);
      chunk.copyTo(data);
      const description = decoderConfig?.description as ArrayBuffer | undefined;
      packets.push({
        data,
        type: chunk.type,
        frame: Math.round((chunk.timestamp * fps) / 1e6),
        config: decoderConfig && {
          ...decoderConfig,
          description: description && new Uint8Array(description),
        },
      });
    },
    // The encoder closes, so the next call fails.
    error: () => undefined,
  });
  encoder.configure({ ...settings, codec: choice[1] });

  async function add({ jpeg, first, frames }: Still): Promise<void> {
    const picture = await createImageBitmap(new Blob([new Uint8Array(jpeg)]));
    const scale = Math.min(width / picture.width, height / picture.height);
    const [across, down] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
    context?.fillRect(0, 0, width, height);
    context?.drawImage(picture, (width - across) >> 1, (height - down) >> 1, across, down);
    picture.close();
    for (let index = first; index < first + frames; index += 1) {
      while (encoder.encodeQueueSize > 2)
        await new Promise((resolve) => (encoder.ondequeue = resolve));
      const frame = new VideoFrame(canvas, { timestamp: Math.round((index * 1e6) / fps) });
      encoder.encode(frame, { keyFrame: index % (5 * fps) === 0 });
      frame.close();
    }
  }

  return {
    codec: choice[0],
    async encode(still) {
      await (still ? add(still) : encoder.flush());
      return packets.splice(0);
    },
  };
}

/** Starts a headless browser of its own, with the most widely played codec that it has. */
export async function openEncoder(browser: FoundBrowser): Promise<BrowserEncoder> {
  const { page, close } = await openBrowser({ browser, headless: true, extensions: [] });
  try {
    await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto(ADDRESS);
    const inPage = await page.evaluateHandle(startEncoder, VIDEO);
    return {
      codec: await inPage.evaluate(({ codec }) => codec),
      encode: (still) => inPage.evaluate(({ encode }, given) => encode(given), still),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
