// A Web Worker, so that the page can stop a match that would never end.
import type { Report, Trial } from './measure';

const report = (message: Report): void => postMessage(message);

addEventListener('message', ({ data: { pattern, filler, longest } }: MessageEvent<Trial>) => {
  report('started');
  try {
    const rule = new RegExp(pattern);
    // #region attack
    // Each input almost matches. The last character fails, so every other way is tried first.
    for (let length = 2; length <= longest; length += 1) {
      const input = `${''.padEnd(length - 1, filler)}!`;
      const start = performance.now();
      rule.test(input);
      report({ length, ms: performance.now() - start });
    }
    // #endregion
  } catch (error) {
    report({ error: error instanceof Error ? error.message : String(error) });
  }
});
