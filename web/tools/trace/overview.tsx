import { max } from 'd3-array';
import { useMemo, useRef, type PointerEvent, type ReactNode } from 'react';
import type { Trace } from '../../../src/formats/trace/read';
import type { ChangeSpan, Span } from './span';

function shapesOf(
  { activity, longTasks, slices }: Trace,
  length: number,
): { busy: string; long: string } {
  const peak = max(activity) || 1;
  const stepOf = (at = 0): number => (activity.length * at) / length;
  const marks = longTasks.map(
    (slice) =>
      `M${stepOf(slices.start[slice]).toFixed(1)} 0H${(stepOf(slices.end[slice]) + 0.3).toFixed(1)}`,
  );
  return {
    busy: `M0 1${activity.map((busy) => `V${(1 - (0.8 * busy) / peak).toFixed(3)}h1`).join('')}V1Z`,
    long: [...new Set(marks)].join(''),
  };
}

/** The whole trace. A drag picks the span to show, or moves the one that is shown; a click centres it. */
export function Overview({
  trace,
  length,
  span,
  onSpan,
}: {
  trace: Trace;
  length: number;
  span: Span;
  onSpan: ChangeSpan;
}): ReactNode {
  const { busy, long } = useMemo(() => shapesOf(trace, length), [trace, length]);
  const press = useRef<{ at: number; span: Span; moved: boolean }>(undefined);

  function timeOf({ clientX, currentTarget }: PointerEvent): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return length * Math.max(0, Math.min(1, (clientX - left) / width));
  }
  function onMove(event: PointerEvent): void {
    if (!press.current) return;
    const [
      now,
      {
        at,
        span: { from, width },
      },
    ] = [timeOf(event), press.current];
    if (!(press.current.moved ||= Math.abs(now - at) > length / 300)) return;
    const holdsSpan = width < length && at >= from && at <= from + width;
    onSpan(() =>
      holdsSpan
        ? { from: from + now - at, width }
        : { from: Math.min(at, now), width: Math.abs(now - at) },
    );
  }
  function onUp(): void {
    const { at = 0, moved = true } = press.current ?? {};
    if (!moved) onSpan(({ width }) => ({ from: at - width / 2, width }));
  }

  return (
    <div
      role="img"
      aria-label="Overview"
      className="relative h-10 cursor-crosshair touch-none overflow-hidden border-t select-none"
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        press.current = { at: timeOf(event), span, moved: false };
      }}
      onPointerMove={onMove}
      onPointerUp={onUp}
      onLostPointerCapture={() => (press.current = undefined)}
    >
      <svg
        viewBox={`0 0 ${trace.activity.length} 1`}
        preserveAspectRatio="none"
        className="size-full"
      >
        <path d={busy} className="fill-accent/45" />
        <path d={long} strokeWidth={0.2} className="stroke-danger" />
      </svg>
      {span.width < length && (
        <span
          className="absolute inset-y-0 cursor-grab border-x-2 border-accent shadow-[0_0_0_100vw_#80859540]"
          style={{
            left: `${(100 * span.from) / length}%`,
            width: `${(100 * span.width) / length}%`,
          }}
        />
      )}
    </div>
  );
}
