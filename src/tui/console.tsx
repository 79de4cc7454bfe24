import chalk from 'chalk';
import { render } from 'ink';
import type { ReactNode } from 'react';
import type { Invitation } from '../core/control';
import type { DetourChoice, ShowHandle } from '../core/show';
import { ConsoleView } from './console-view';
import { paintFor } from './paint';

const ENTER_SCREEN = '\x1b[?1049h\x1b[H';
const LEAVE_SCREEN = '\x1b[?1049l\x1b[?25h';
const CLEAR_SCREEN = '\x1b[2J\x1b[H';
/** Drawing takes CPU time. When a scene starts, the audience's screen gets it first. */
const HEAD_START_MS = 120;
/** The same while the first scene plays, unless it comes to rest sooner. */
const OPENING_MS = 500;
const FRAME_MS = 16;

/** Takes over the terminal, and gives the function that hands it back. */
export function showConsole(
  show: ShowHandle,
  { detours, invitation }: { detours: readonly DetourChoice[]; invitation: () => Invitation },
  stdout: NodeJS.WriteStream,
): () => void {
  // Ink paints through the shared chalk, which does not know NO_COLOR.
  chalk.level = paintFor(stdout).level;
  // One line is left free: Ink clears the whole screen for each frame that fills it.
  const view = (): ReactNode => (
    <ConsoleView
      show={show}
      state={show.getState()}
      detours={detours}
      invitation={invitation()}
      size={{ width: stdout.columns || 80, height: (stdout.rows || 24) - 1 }}
    />
  );

  stdout.write(ENTER_SCREEN);
  const ink = render(view(), { stdout, exitOnCtrlC: false, patchConsole: false });
  let timer: NodeJS.Timeout | undefined;
  let phase = show.getState().phase;
  let opening = true;
  let quietUntil = performance.now() + OPENING_MS;
  const keepQuiet = (ms: number): void => {
    quietUntil = performance.now() + ms;
    clearTimeout(timer);
    timer = undefined;
  };
  const redraw = (): void => {
    timer = undefined;
    ink.rerender(view());
  };
  const unsubscribe = show.subscribe(() => {
    const before = phase;
    phase = show.getState().phase;
    if (before === 'waiting' && phase === 'playing') keepQuiet(HEAD_START_MS);
    if (opening && phase !== 'restoring' && phase !== 'playing') {
      opening = false;
      keepQuiet(0);
      return redraw();
    }
    timer ??= setTimeout(redraw, Math.max(FRAME_MS, quietUntil - performance.now()));
  });
  // The terminal has re-wrapped the old frame, so Ink no longer knows what to erase.
  const resize = (): void => {
    ink.clear();
    stdout.write(CLEAR_SCREEN);
    ink.rerender(view());
  };
  stdout.on('resize', resize);

  const close = (): void => {
    process.off('exit', close);
    stdout.off('resize', resize);
    unsubscribe();
    clearTimeout(timer);
    ink.unmount();
    stdout.write(LEAVE_SCREEN);
  };
  process.on('exit', close);
  return close;
}
