import { checkOf } from '../catalog/checks';
import type { AssessmentProgress } from '../core/assessment';
import { paintFor } from './paint';

const CELLS = 24;

/** Redraws one line on a terminal. Elsewhere it writes a line as each check starts. */
export function progressBar(stream: NodeJS.WriteStream): {
  draw: (progress: AssessmentProgress) => void;
  clear: () => void;
} {
  const paint = paintFor(stream);
  const clear = (): void => {
    if (stream.isTTY) stream.write('\r\x1b[K');
  };
  return {
    clear,
    draw({ assessment, total, running }) {
      const latest = running.at(-1);
      clear();
      if (!latest) return;
      const done = assessment.verdicts.length;
      const title = checkOf(latest.check).title;
      if (!stream.isTTY) return void stream.write(`[${done + running.length}/${total}] ${title}\n`);
      const filled = Math.round((CELLS * done) / total);
      const words = ` ${done}/${total} ${title}`.slice(0, Math.max(0, stream.columns - CELLS - 1));
      stream.write(
        `${paint.green('━'.repeat(filled))}${paint.dim('─'.repeat(CELLS - filled))}${words}`,
      );
    },
  };
}
