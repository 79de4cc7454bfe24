import { paintFor } from '../tui/paint';

const CELLS = 24;
const LINE_EVERY_PERCENT = 25;

/** Redraws one line on a terminal. Elsewhere it writes a line for each quarter. */
export function encodingBar(
  stream: NodeJS.WriteStream,
  total: number,
): { draw: (frames: number) => void; clear: () => void } {
  const paint = paintFor(stream);
  const step = stream.isTTY ? 1 : LINE_EVERY_PERCENT;
  let drawn = -1;
  const clear = (): void => {
    if (stream.isTTY) stream.write('\r\x1b[K');
  };
  return {
    clear,
    draw(frames) {
      const percent = Math.floor((100 * Math.min(frames / total, 1)) / step) * step;
      if (percent === drawn) return;
      drawn = percent;
      const words = `Encoding the video: ${percent}%`;
      if (!stream.isTTY) return void stream.write(`${words}\n`);
      const filled = Math.round((CELLS * percent) / 100);
      clear();
      stream.write(
        `${paint.green('━'.repeat(filled))}${paint.dim('─'.repeat(CELLS - filled))} ${words}`,
      );
    },
  };
}
