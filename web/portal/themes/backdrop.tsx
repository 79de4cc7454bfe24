import { useEffect, useRef, type ReactNode } from 'react';
import { useLooks } from '../looks';
import type { Painter } from './painter';

const PAINTERS = import.meta.glob<Painter>('./backdrops/*.ts', { import: 'paint' });
/** A backdrop is not worth the CPU time of a full frame rate. */
const FRAME_MS = 1000 / 30;

/** Paints until the signal is aborted. A hidden tab gets no animation frames, and so does no work. */
function animate(canvas: HTMLCanvasElement, paint: Painter, signal: AbortSignal): void {
  const pen = canvas.getContext('2d');
  const stillness = matchMedia('(prefers-reduced-motion: reduce)');
  const accent = getComputedStyle(canvas).color;
  let paintedAt = 0;
  let frame = 0;

  function draw(now: number): void {
    if (!pen) return;
    const { clientWidth: width, clientHeight: height } = canvas;
    // Setting the size also clears the canvas and resets the pen.
    Object.assign(canvas, { width, height });
    Object.assign(pen, { strokeStyle: accent, fillStyle: accent, lineWidth: 2 });
    paint({ pen, width, height, time: stillness.matches ? 0 : now / 1000 });
    paintedAt = now;
  }
  function tick(now: number): void {
    if (now - paintedAt >= FRAME_MS) draw(now);
    frame = requestAnimationFrame(tick);
  }
  function start(): void {
    cancelAnimationFrame(frame);
    draw(performance.now());
    if (!stillness.matches) frame = requestAnimationFrame(tick);
  }

  stillness.addEventListener('change', start, { signal });
  window.addEventListener('resize', start, { signal });
  signal.addEventListener('abort', () => cancelAnimationFrame(frame));
  start();
}

export function Backdrop(): ReactNode {
  const { theme, appearance } = useLooks();
  const load = PAINTERS[`./backdrops/${theme}.ts`];
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const stop = new AbortController();
    load?.().then(
      (paint) =>
        canvas.current && !stop.signal.aborted && animate(canvas.current, paint, stop.signal),
      (error: unknown) => console.warn('The backdrop did not load', error),
    );
    return () => stop.abort();
  }, [load, appearance]);
  return (
    load && (
      <canvas
        ref={canvas}
        aria-hidden
        data-backdrop={theme}
        className="pointer-events-none fixed inset-0 -z-10 size-full text-accent opacity-20 dark:opacity-25 print:hidden"
      />
    )
  );
}
